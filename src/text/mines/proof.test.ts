import { expect, test } from 'vitest';
import { fittingLayouts, scatteredPosition } from '../../../test/mines-positions.ts';
import { cellIndex } from '../../core/grid.ts';
import { argue } from '../../games/mines/hint/bounds.ts';
import { minesHint } from '../../games/mines/hint/hint.ts';
import { findPattern, PATTERNS } from '../../games/mines/patterns/catalogue.ts';
import { LANGUAGES } from '../language.ts';
import { explainMinesHint } from './hint.ts';
import { explainPattern } from './pattern-page.ts';
import { proofLines } from './proof.ts';

const shown = (step, language = 'en') =>
  step.text[language].map((part) => (typeof part === 'string' ? part : `[${part.label}]`)).join('');
const story = (name) => explainPattern(findPattern(name)).steps.map((step) => shown(step));

test('a 1-3-1 corner is argued from both sides, and a group keeps its letter', () => {
  expect(story('1-3-1-corner').slice(0, 3)).toEqual([
    'This [1] needs 1 mine, so the [A] cells hold at most 1 mine.',
    'This [1] needs 1 mine, somewhere in the [B] cells.',
    'This [3] needs 3 mines; the [A] and [B] cells hold at most 2 mines, so cell [C] is a mine.',
  ]);
});

test('the mine count is argued by groups, or by supposing', () => {
  expect(story('counting').at(-1)).toMatch(
    /^4 mines are left to find; the \[A\] and \[B\] cells hold at least 4/,
  );
  expect(story('cases').join(' ')).toMatch(
    /Suppose that cell \[A\] is a mine\..*left to find.*too (many|few)/,
  );
});

test('the best guess of the example is not its safest cell', () => {
  const [best, safest] = story('best-guess').map((text) => Number(/([\d.]+)%/.exec(text)[1]));
  expect(best).toBeLessThan(safest);
});

test.each(PATTERNS)(
  'the page of $name has short steps, with marks for the eye and coordinates for the ear',
  (pattern) => {
    const explanation = explainPattern(pattern);
    expect(explanation.pattern.name).toBe(pattern.name);
    for (const step of explanation.steps) {
      for (const language of LANGUAGES) {
        expect(shown(step, language)).not.toMatch(/\(\d|undefined|[{}]/);
        expect(shown(step, language).length).toBeLessThan(170);
        for (const part of step.text[language])
          if (typeof part !== 'string') expect(step.marks).toContainEqual(part);
        if (step.marks.length > 0) expect(step.spoken[language]).toMatch(/\(\d+, \d+\)/);
      }
    }
  },
);

test('rightly flagged mines are not explained, and a wrong flag skips nothing', () => {
  const steps = (rows) => {
    const position = { ...findPattern('reduced-1-2-1').position, rows: rows.split(' ') };
    return explainMinesHint(position, minesHint(position), 3).steps.map(({ spoken }) => spoken.en);
  };
  const bare = steps('????? ????? 12321 01?10 01110');
  expect(bare[0]).toContain('so (2, 3) is a mine');
  expect(steps('F???? ????? 12321 01?10 01110')).toEqual(bare);
  expect(steps('????? ????? 12321 01F10 01110')).toHaveLength(bare.length - 1);
});

test('a proof that was printed is not printed again', () => {
  const { position } = findPattern('1-2');
  const told = new Set();
  const print = () => proofLines(position, minesHint(position).deductions, 'en', { told });
  expect(print().join(' ')).toContain('This is the 1-2 pattern.');
  expect(print()).toEqual(['The proof is the same as above.']);
});

test('every bound follows from its source and what it is given, and every marked cell is as it is marked', () => {
  const met = new Set();
  for (let seed = 0; seed < 1500; seed++) {
    const { position } = scatteredPosition({ width: 5, height: 3, mines: 4 + (seed % 2) }, 0.4, `${seed}`);
    const hint = minesHint(position);
    const last = hint.deductions?.at(-1);
    if (!last || last.rule === 'one-number' || (last.rule === 'two-numbers' && seed > 100)) continue;
    const layouts = fittingLayouts(position);
    const count = (layout, cells) => cells.reduce((sum, cell) => sum + layout[cellIndex(position, cell)], 0);
    for (const { role, cells } of explainMinesHint(position, hint, 3).steps.flatMap(({ marks }) => marks)) {
      if (role === 'number' || role === 'group') continue;
      expect(layouts.every((layout) => count(layout, cells) === (role === 'mine' ? cells.length : 0))).toBe(
        true,
      );
    }
    const argument = last.rule === 'two-numbers' ? undefined : argue(position, last, hint.cell);
    if (!argument) continue;
    met.add(`${last.rule} ${argument.supposes}`);
    for (const { source, given, limit, cells, mines, spare } of argument.bounds) {
      const taken = given.reduce((sum, bound) => sum + bound.mines, 0);
      const all = [...cells, ...given.flatMap((bound) => bound.cells)];
      expect(new Set(all.map(String)).size).toBe(all.length);
      expect(given.filter((bound) => bound.limit === limit)).toEqual([]);
      expect(mines).toBe(source.need - taken - (limit === 'at-least' ? spare : 0));
      if (source.kind === 'clue')
        expect(all.every(([x, y]) => Math.hypot(x - source.clue[0], y - source.clue[1]) < 2)).toBe(true);
      const sign = limit === 'at-most' ? 1 : -1;
      if (!argument.supposes)
        expect(layouts.every((layout) => sign * count(layout, cells) <= sign * mines)).toBe(true);
    }
  }
  expect(met.size).toBe(4);
});

test.each(PATTERNS.filter(({ tier }) => tier !== 'guessing'))(
  'the tick that a hint names is not painted over in $name',
  ({ position }) => {
    const hint = minesHint(position);
    const [step] = explainMinesHint(position, hint, 3).steps;
    const top = step.marks.findLast(({ cells }) => cells.some((cell) => `${cell}` === `${hint.cell}`));
    expect(shown(step)).toContain('[✓]');
    expect(['move', 'safe']).toContain(top.role);
  },
);

test('a hint names no tick where the board crosses out a wrong flag', () => {
  const position = { game: 'mines', width: 3, height: 1, mines: 1, rows: ['0F?'] };
  expect(shown(explainMinesHint(position, minesHint(position), 3).steps[0])).toContain('[!]');
});
