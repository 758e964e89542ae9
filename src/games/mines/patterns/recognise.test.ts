import { expect, test } from 'vitest';
import { fittingLayouts, ORIENTATIONS, scatteredPosition } from '../../../../test/mines-positions.ts';
import { cellAt, cellIndex, neighbours } from '../../../core/grid.ts';
import { parseExample } from '../cells.ts';
import { analyse } from '../solver/analyse.ts';
import { PATTERNS } from './catalogue.ts';
import { classifyPosition } from './classify.ts';
import { findFiftyFifties } from './fifty-fifties.ts';
import { orient } from './orientations.ts';
import { keyDeduction } from './recognise.ts';

/** What a deduction's numbers say, and what holds in every way to satisfy them alone. */
function bruteForce(position, { clues, known }) {
  const mines = known.map((cell) => cellIndex(position, cell));
  const marks = position.rows.join('');
  const numbers = clues.map(([x, y]) => {
    const around = neighbours(position, y * position.width + x);
    const shown = Number(position.rows[y][x]);
    const cells = around.filter((cell) => '?F'.includes(marks[cell]) && !mines.includes(cell));
    return { x, y, shown, cells, need: shown - around.filter((cell) => mines.includes(cell)).length };
  });
  const cells = [...new Set(numbers.flatMap((number) => number.cells))];
  let layouts = [[]];
  cells.forEach((cell, i) => {
    const fits = (layout) =>
      numbers.every(({ need, cells: own }) => {
        const laid = own.filter((other) => layout.includes(other)).length;
        return laid <= need && laid + own.filter((other) => cells.indexOf(other) > i).length >= need;
      });
    layouts = layouts.flatMap((layout) => [layout, [...layout, cell]]).filter(fits);
  });
  const always = (isMine) =>
    cells.filter((cell) => layouts.every((layout) => layout.includes(cell) === isMine));
  const hub = numbers.toSorted(
    (a, b) => b.cells.filter(isShared).length - a.cells.filter(isShared).length,
  )[0];
  function isShared(cell) {
    return numbers.filter((number) => number.cells.includes(cell)).length > 1;
  }
  return {
    numbers,
    hub,
    needs: numbers
      .map(({ need }) => need)
      .sort()
      .join(''),
    isReduced: numbers.some(({ need, shown }) => need < shown),
    shared: cells.filter(isShared),
    unshared: hub.cells.filter((cell) => !isShared(cell)),
    mines: always(true),
    safe: always(false),
  };
}

const within = (is) => is.mines.length === 0 && is.numbers[0].cells.length === is.shared.length;
const single = (is) => is.mines.length === 1 && is.safe.length <= 1;
const isBeside = (a, b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
const isCorner = (is, kind) =>
  is.numbers.filter((number) => isBeside(number, is.hub)).length === 2 &&
  is.unshared.length === 1 &&
  is[kind].includes(is.unshared[0]);
/** The numbers read on from the lower of a pair, through the higher. */
const run = ({ numbers: [high, low] }, { rows }, length) =>
  Array.from({ length }, (_, i) => rows[low.y + i * (high.y - low.y)]?.[low.x + i * (high.x - low.x)]).join(
    '',
  );

const DEFINITIONS = {
  '1-1': (is) => within(is) && is.safe.length === 1 && !is.isReduced,
  '1-1-plus': (is) => within(is) && is.safe.length > 1,
  'reduced-1-1': (is) => within(is) && is.safe.length === 1 && is.isReduced,
  '1-2': (is) => single(is) && !is.isReduced,
  '1-2-plus': (is) => is.mines.length > 1 || (is.mines.length === 1 && is.safe.length > 1),
  'reduced-1-2': (is) => single(is) && is.isReduced,
  '1-2-1': (is, position) => is.needs === '12' && !is.isReduced && /^12[1-8]$/.test(run(is, position, 3)),
  '1-2-2-1': (is, position) => is.needs === '12' && /^[1-8][2-8][2-8][1-8]$/.test(run(is, position, 4)),
  'reduced-1-2-1': (is, position) =>
    is.needs === '12' && is.isReduced && /^[1-8]{3}$/.test(run(is, position, 3)),
  hole: (is) => {
    const [outer, inner] = is.numbers;
    return within(is) && is.needs === '11' && (outer.x === inner.x || outer.y === inner.y);
  },
  triangle: (is) => is.numbers.length === 2 && is.shared.length === 3,
  '1-3-1-corner': (is) => is.needs === '113' && isCorner(is, 'mines'),
  '2-2-2-corner': (is) => is.needs === '222' && isCorner(is, 'safe'),
  'split-2': (is) => is.needs === '112' && is.hub.need === 2 && is.unshared.length === 0,
  't-shape': (is) =>
    is.numbers.length <= 4 && is.numbers.some(({ need, shown }) => need === 3 || shown === 3),
  'several-numbers': (is) => is.numbers.length === 3 || is.numbers.length === 4,
  chain: (is) => is.numbers.length >= 5,
};

/** The rarer patterns, where the catalogue's own example is not: along a wall, or in the open. */
const RARE = [
  parseExample(11, '????100 ???4211 ????1?? ???322? 1???1?? ???????'),
  parseExample(11, '??????? ??????? ??212?? ??101?? ??311?? ???????'),
  parseExample(11, '?211221 ??2???? ??2123? ?43101? ???212? ???????'),
  parseExample(11, '?????10 ?????21 ??312?2 3?202?? ?2112?? ?101???'),
  parseExample(11, '001???? 002???? 002???? 222???? ??2???? ???1???'),
  parseExample(11, '00001?? 23212?? ???11?? ??333?? ??????? ???????'),
  parseExample(11, '000002? 111113? ??2???? ??????? ???4??? ???????'),
  parseExample(11, '?101??1 22113?2 3?311?1 ???222? 2323??? 0002???'),
  parseExample(11, '????22? ?44?3?2 ??3?222 3?3111? 112?111 001?100'),
  parseExample(11, '???2??? ????2?? ?33??4? 12?323? 0223?21 01?2?10'),
  parseExample(11, '001???? 1123??? ??1??3? ?32223? ????3?? ????3??'),
  parseExample(6, '????? ?222? ?201? ?212? ?????'),
  parseExample(8, '????? ??4?? ??333 ??23? ?????'),
  parseExample(7, '????? ?23?2 ?3221 ?4?10 ??210'),
];

test('each pattern of numbers is what brute force says it is, in all 8 orientations, along walls and in the open', () => {
  const random = Array.from({ length: 2500 }, (_, seed) => {
    const board = { width: 6, height: 6, mines: 9 + (seed % 4) };
    return scatteredPosition(board, 0.2 + (seed % 5) / 10, `${seed}`).position;
  });
  const met = new Map();
  for (const position of [...PATTERNS.map((pattern) => pattern.position), ...RARE, ...random]) {
    const { pattern, deductions } = classifyPosition(position);
    if (!(pattern in DEFINITIONS)) continue;
    const onWall = keyDeduction(deductions).clues.some(
      ([x, y]) => x % (position.width - 1) === 0 || y % (position.height - 1) === 0,
    );
    const kind = `${pattern} ${onWall ? 'along a wall' : 'in the open'}`;
    met.set(kind, (met.get(kind) ?? 0) + 1);
    if (met.get(kind) > 6) continue;
    for (const orientation of ORIENTATIONS) {
      const turned = orient(position, orientation);
      const found = classifyPosition(turned);
      const key = keyDeduction(found.deductions);
      const is = bruteForce(turned, key);
      const where = `${found.pattern} in ${turned.rows.join(' ')}`;
      expect(DEFINITIONS[found.pattern](is, turned), where).toBe(true);
      expect(is.safe, where).toEqual(expect.arrayContaining(key.safe.map((cell) => cellIndex(turned, cell))));
      // A longer proof may have a rival of the same length, which another orientation finds first.
      if (found.tier === 'two-numbers' && deductions.length === 1) expect(found.pattern, where).toBe(pattern);
    }
  }
  const kinds = Object.keys(DEFINITIONS).flatMap((name) => [`${name} along a wall`, `${name} in the open`]);
  // At the board's edge, an outer 2 has no cell to spare, so one number does the work.
  expect(kinds.filter((kind) => !met.has(kind))).toEqual(['2-2-2-corner along a wall']);
});

test('counting and 50/50s are what brute force says they are, in all 8 orientations', () => {
  const met = new Set();
  for (let seed = 0; seed < 400; seed++) {
    const small = scatteredPosition({ width: 4, height: 3, mines: 3 + (seed % 3) }, 0.55, `${seed}`).position;
    const position = orient(small, seed % 8);
    const found = classifyPosition(position);
    if (!found) continue;
    met.add(found.pattern);
    const layouts = fittingLayouts(position);
    if (found.pattern === 'counting') {
      // Whatever the total, the numbers need all the mines without the safe cell.
      const { clues, known, safe } = found.deductions.at(-1);
      const toIndex = (cell) => cellIndex(position, cell);
      for (const layout of fittingLayouts(position, clues.map(toIndex))) {
        if (!known.every((cell) => layout[toIndex(cell)])) continue;
        expect(layout.filter(Boolean).length - layout[toIndex(safe[0])]).toBeGreaterThanOrEqual(
          position.mines,
        );
      }
    }
    // Each layout has a twin with the halves swapped, which shows the same number in every other safe cell.
    for (const { either, or } of findFiftyFifties(position, analyse(position))) {
      const tied = [...either, ...or];
      for (const layout of layouts) {
        const twin = layout.map((mine, cell) => (tied.includes(cell) ? 1 - mine : mine));
        const numbers = (mines) =>
          mines.map((mine, cell) =>
            mine || tied.includes(cell)
              ? -1
              : neighbours(position, cell).filter((other) => mines[other]).length,
          );
        expect(layouts, `${cellAt(position, either[0])}`).toContainEqual(twin);
        expect(numbers(twin)).toEqual(numbers(layout));
      }
    }
  }
  expect([...met]).toEqual(expect.arrayContaining(['counting', 'cases', '50-50', 'best-guess']));
});
