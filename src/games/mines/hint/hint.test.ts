import { describe, expect, test } from 'vitest';
import { thrownProblem } from '../../../../test/matches.ts';
import { hasShared, readShared } from '../../../../test/shared.ts';
import { cellAt, cellIndex, neighbours } from '../../../core/grid.ts';
import { Random } from '../../../core/random.ts';
import { Match } from '../../../records/match.ts';
import { mines } from '../game.ts';
import { prepareMines } from '../generator/prepare.ts';
import { countAround, layMines } from '../layout.ts';
import { LEVELS } from '../settings.ts';
import { solveMines } from '../solve.ts';
import { minesHint } from './hint.ts';
import { hintMarks } from './marks.ts';
import { reasonForMine } from './reason.ts';

const makePosition = (text, count, more = {}) => {
  const rows = text.split('/');
  return { game: 'mines', width: rows[0].length, height: rows.length, mines: count, rows, ...more };
};
const cellsWhere = ({ rows }, pattern) =>
  [...rows.join('')].flatMap((mark, cell) => (pattern.test(mark) ? [cell] : []));

/** Plain backtracking: can `clues` be met with the `given` cells (cell to 0 or 1), and with the total if asked? */
function fits(position, clues, given, withTotal = false) {
  const marks = position.rows.join('');
  const covered = (cell) => '?F'.includes(marks[cell]);
  const sums = clues.map((clue) => ({
    number: +marks[clue],
    cells: neighbours(position, clue).filter(covered),
  }));
  const open = [...new Set(sums.flatMap(({ cells }) => cells))].filter((cell) => !given.has(cell));
  const values = new Map(given);
  const elsewhere = cellsWhere(position, /[?F]/).length - open.length - given.size;
  const search = (next) => {
    for (const { number, cells } of sums) {
      const laid = cells.filter((cell) => values.get(cell) === 1).length;
      if (laid > number || laid + cells.filter((cell) => !values.has(cell)).length < number) return false;
    }
    if (next === open.length) {
      const left = position.mines - [...values.values()].reduce((sum, mine) => sum + mine, 0);
      return !withTotal || (left >= 0 && left <= elsewhere);
    }
    const found = [0, 1].some((mine) => values.set(open[next], mine) && search(next + 1));
    values.delete(open[next]);
    return found;
  };
  return search(0);
}

const supposing = (known, cell, value) => new Map([...known.map((mine) => [mine, 1]), [cell, value]]);

/** The named clues and the mines of earlier steps alone force each conclusion, and no step is idle. */
function expectSound(position, { deductions, cell }, verdict = 'safe') {
  const indexes = (cells) => cells.map((at) => cellIndex(position, at));
  const proved = new Set();
  for (const [i, step] of deductions.entries()) {
    const [clues, known, safe, mined] = [step.clues, step.known, step.safe, step.mines].map(indexes);
    const withTotal = step.rule === 'mine-count';
    const holds = (target, value) =>
      !known.includes(target) && !fits(position, clues, supposing(known, target, 1 - value), withTotal);
    expect(known.filter((mine) => !proved.has(mine))).toEqual([]);
    expect(safe.filter((target) => !holds(target, 0))).toEqual([]);
    expect(mined.filter((target) => !holds(target, 1))).toEqual([]);
    if (!withTotal)
      expect(Math.min(clues.length, 3)).toBe({ 'one-number': 1, 'two-numbers': 2, numbers: 3 }[step.rule]);
    const used = indexes(deductions.slice(i + 1).flatMap((later) => later.known));
    if (i < deductions.length - 1) expect(mined.some((mine) => used.includes(mine))).toBe(true);
    for (const mine of mined) proved.add(mine);
  }
  expect(deductions.at(-1)[verdict]).toContainEqual(cell);
}

function* subsets(items, size) {
  if (size === 0) yield [];
  for (let i = 0; size > 0 && i <= items.length - size; i++) {
    for (const rest of subsets(items.slice(i + 1), size - 1)) yield [items[i], ...rest];
  }
}

/** Whether steps of at most `size` numbers each, building on the mines that they prove, reach a safe cell. */
function reachesSafe(position, size) {
  const covered = cellsWhere(position, /\?/);
  const known = [];
  const unknownAround = (clue) =>
    neighbours(position, clue).filter((c) => covered.includes(c) && !known.includes(c));
  for (let before = -1; before < known.length; ) {
    before = known.length;
    const live = cellsWhere(position, /\d/).filter((clue) => unknownAround(clue).length > 0);
    for (const clues of subsets(live, Math.min(size, live.length))) {
      for (const cell of new Set(clues.flatMap(unknownAround))) {
        if (!fits(position, clues, supposing(known, cell, 1))) return true;
        if (!fits(position, clues, supposing(known, cell, 0))) known.push(cell);
      }
    }
  }
  return false;
}

/** Numbers scattered over a small board need the hard rules far more often than those of real play. */
function scattered(seed) {
  const random = new Random(seed);
  const size = { width: 2 + random.below(5), height: 1 + random.below(5) };
  const cells = size.width * size.height;
  const count = 1 + random.below(Math.floor(cells / 2));
  const layout = layMines(cells, count, [], random);
  const counts = countAround(size, layout);
  const marks = [...layout].map((mine, cell) =>
    mine || !counts[cell] || random.below(5) < 3 ? '?' : counts[cell],
  );
  return makePosition(
    marks
      .join('')
      .match(new RegExp(`.{${size.width}}`, 'g'))
      .join('/'),
    count,
    { firstClick: 'any' },
  );
}

describe('on small positions, against brute force', () => {
  const cases = Array.from({ length: 1500 }, (_, seed) => scattered(`${seed}`)).map((position) => ({
    position,
    hint: minesHint(position),
  }));
  const safeCases = cases.filter(({ hint }) => hint.kind === 'safe');
  const hardest = ({ deductions }) =>
    Math.max(...deductions.map(({ rule, clues }) => (rule === 'mine-count' ? Infinity : clues.length)));

  test('the cases use every rule', () => {
    const sizes = safeCases.map(({ hint }) => hardest(hint));
    for (const size of [1, 2, 3, 4, Infinity]) expect(sizes).toContain(size);
  });

  test('a safe move is found exactly when there is one', () => {
    for (const { position, hint } of cases) {
      const clues = cellsWhere(position, /\d/);
      const isSafe = (cell) => !fits(position, clues, supposing([], cell, 1), true);
      expect(hint.kind === 'safe').toBe(cellsWhere(position, /\?/).some(isSafe));
    }
  });

  test('the named clues alone force each conclusion', () => {
    for (const { position, hint } of safeCases) expectSound(position, hint);
  });

  test('no reason with fewer numbers in its hardest step exists', () => {
    for (const { position, hint } of safeCases) {
      if (hardest(hint) > 1) expect(reachesSafe(position, hardest(hint) - 1)).toBe(false);
    }
  });

  test('a mine has a sound reason exactly when the numbers alone force it', () => {
    const rules = new Set();
    for (const { position } of cases) {
      const clues = cellsWhere(position, /\d/);
      for (const cell of cellsWhere(position, /\?/)) {
        const deductions = reasonForMine(position, cell);
        expect(deductions === undefined).toBe(fits(position, clues, supposing([], cell, 0)));
        if (deductions) expectSound(position, { deductions, cell: cellAt(position, cell) }, 'mines');
        rules.add(deductions?.at(-1).rule);
      }
    }
    expect(rules).toEqual(new Set([undefined, 'one-number', 'two-numbers', 'numbers']));
  });

  test('flags change no reason, right or wrong', () => {
    const random = new Random('flags');
    for (const { position, hint } of safeCases) {
      const rows = position.rows.map((row) => row.replace(/\?/g, () => random.pick(['?', 'F'])));
      expect(minesHint({ ...position, rows }).deductions).toEqual(hint.deductions);
    }
  });
});

test('hints alone clear no-guess boards, each with a sound reason', () => {
  for (const seed of ['a', 'b']) {
    const match = Match.start(mines, prepareMines({ ...LEVELS.expert, noGuess: true }, seed));
    while (match.outcome === 'unfinished') {
      const hint = minesHint(match.position());
      expectSound(match.position(), hint);
      expect(match.play(hint.action).ok).toBe(true);
    }
    expect(match.outcome).toBe('won');
  }
});

test.each([
  ['????/1111', 2, '1-1'],
  ['?????/?122?', 3, '1-2'],
  ['?????/?121?', 2, '1-2-1'],
  ['?????/11211', 2, '1-2-1'],
  ['?1/?1/?2/?1/?1', 2, '1-2-1'],
  ['???/121', 2, '1-2-1'],
  ['??????/?1221?', 2, '1-2-2-1'],
])('%s shows the pattern that it has a name for', (rows, count, pattern) => {
  const hint = minesHint(makePosition(rows, count));
  expect(hint.deductions?.find((step) => step.pattern)?.pattern).toBe(pattern);
});

test('the mine count is given as the reason when nothing else is one', () => {
  const { deductions } = minesHint(makePosition('1??/???', 1));
  expect(deductions).toEqual([
    {
      rule: 'mine-count',
      clues: [[0, 0]],
      known: [],
      safe: [
        [2, 0],
        [2, 1],
      ],
      mines: [],
    },
  ]);
});

test('a wrong flag on the only safe cell comes off first', () => {
  const position = makePosition('?F?/121', 2);
  expect(minesHint(position)).toMatchObject({ kind: 'safe', action: 'flag 1 0', cell: [1, 0] });
  expect(solveMines(position)).toMatchObject({ best: 'flag 1 0', safe: [[1, 0]] });
  expect(solveMines(makePosition('F?F??/11211', 2)).best).toBe('open 4 0');
});

test('a forced guess comes with its chance', () => {
  expect(minesHint(makePosition('??/11', 1))).toMatchObject({ kind: 'guess', risk: 0.5, exact: true });
  expect(minesHint(makePosition('??/??', 1, { firstClick: 'any' }))).toMatchObject({
    kind: 'guess',
    risk: 0.25,
  });
});

test('a protected first click and a cleared board are no guesses', () => {
  expect(minesHint(makePosition('??/?F', 1)).kind).toBe('first-click');
  expect(minesHint(makePosition('1?/11', 1))).toEqual({ kind: 'done', action: null });
  expect(solveMines(makePosition('1?/11', 1)).best).toBeNull();
});

test('a position that no layout fits is refused', () => {
  expect(thrownProblem(() => minesHint(makePosition('2?', 1))).code).toBe('clashing-clues');
});

test('the first level marks nothing, and the second only numbers', () => {
  const none = { clues: [], safe: [], mines: [], guess: [] };
  const safe = minesHint(makePosition('???/121', 2));
  const guess = minesHint(makePosition('??/11', 1));
  expect([hintMarks(safe, 1), hintMarks(guess, 1)]).toEqual([none, none]);
  expect(hintMarks(safe, 2)).toEqual({ ...none, clues: safe.deductions.at(-1).clues });
  expect(hintMarks(guess, 2)).toEqual({ ...none, clues: guess.clues });
  expect(hintMarks(safe, 3)).toMatchObject({ safe: [[1, 0]], guess: [] });
  expect(hintMarks(guess, 3).guess).toEqual([guess.cell]);
});

describe.runIf(hasShared)('the reference positions', () => {
  test('get a sound reason wherever a cell is safe', () => {
    const positions = readShared('reference/mines-positions.jsonl').trim().split('\n').map(JSON.parse);
    const withSafe = positions.filter(
      (position) =>
        position.width <= 50 && cellsWhere(position, /[?F]/).some((cell) => position.probability[cell] === 0),
    );
    expect(withSafe.length).toBeGreaterThan(50);
    for (const position of withSafe) expectSound(position, minesHint(position));
  });
});
