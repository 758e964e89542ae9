import { type Cell, cellAt } from '../../core/grid.ts';
import { cellsAt, includesCell } from '../../games/mines/cells.ts';
import type { Bound } from '../../games/mines/hint/bounds.ts';
import { type Constraint, constraints, sharedCells } from '../../games/mines/hint/constraint.ts';
import type { Deduction } from '../../games/mines/hint/types.ts';
import type { FieldPosition } from '../../games/mines/position.ts';
import { boundSentence, conclusion, type Sentence } from './argument.ts';
import { proofWords } from './proof-words.ts';

/** The cells of a number that none of the others touches. */
function ownCells(position: FieldPosition, number: Constraint, ...others: Constraint[]): Cell[] {
  return number.cells
    .filter((cell) => !others.some(({ cells }) => cells.includes(cell)))
    .map((cell) => cellAt(position, cell));
}

/** What a number allows in the cells that it shares with another. */
function atMostIn(position: FieldPosition, number: Constraint, other: Constraint): Bound {
  const cells = cellsAt(position, sharedCells(number, other));
  const spare = number.cells.length - cells.length;
  return {
    source: { kind: 'clue', ...number },
    given: [],
    limit: 'at-most',
    cells,
    mines: number.need,
    spare,
  };
}

function mustBeMines(number: Constraint, cells: readonly Cell[], given: readonly Bound[]): Bound {
  return {
    source: { kind: 'clue', ...number },
    given,
    limit: 'at-least',
    cells,
    mines: cells.length,
    spare: 0,
  };
}

function satisfies({ clue }: Constraint, shared: readonly Cell[], safe: readonly Cell[]): Sentence {
  return (name) => {
    const say = proofWords[name.language];
    return say.satisfies(name.cells('group', shared), name.numbers([clue]), name.cells('safe', safe));
  };
}

export function pairSentences(
  position: FieldPosition,
  deduction: Deduction,
  target: Cell | undefined,
): Sentence[] {
  const { safe, mines } = deduction;
  const [high, low] = constraints(position, deduction);
  const shared = atMostIn(position, low, high);
  const findSafe = satisfies(low, shared.cells, safe);
  if (mines.length === 0) return [boundSentence(atMostIn(position, high, low)), findSafe];

  const findMines = [shared, mustBeMines(high, mines, [shared])].map((bound) => boundSentence(bound));
  if (!target || includesCell(mines, target)) return findMines;
  const theRest: Sentence = (name) => {
    const say = proofWords[name.language];
    return say.theRest(
      name.cells('mine', mines),
      name.numbers([high.clue]),
      low.need,
      name.cells('group', shared.cells),
    );
  };
  return [...findMines, theRest, findSafe, ...otherEnd(position, deduction)];
}

/** A 1-2-1 or a 1-2-2-1 is proved from one end, and holds from the other too. */
function otherEnd(position: FieldPosition, { pattern, clues, known }: Deduction): Sentence[] {
  if (pattern !== '1-2-1' && pattern !== '1-2-2-1') return [];
  const [[x, y], [lowX, lowY]] = clues;
  const further = (cells: number): Cell => [x + cells * (x - lowX), y + cells * (y - lowY)];
  const pair = pattern === '1-2-1' ? [further(0), further(1)] : [further(1), further(2)];
  const [high, low] = constraints(position, { clues: pair, known });
  const [mines, safe] = [ownCells(position, high, low), ownCells(position, low, high)];
  if (mines.length !== high.need - low.need) return [];
  return [
    (name) => {
      const say = proofWords[name.language];
      const results = [
        conclusion(name, true, [mines]),
        ...(safe.length > 0 ? [conclusion(name, false, [safe])] : []),
      ];
      return say.otherEnd(name.numbers(pair), results.reduce(say.both));
    },
  ];
}

/** Explains a number between two 1s the way that players learn it: from both sides at once. */
export function twoOnesSentences(position: FieldPosition, deduction: Deduction): Sentence[] {
  const [hub, ...ones] = constraints(position, deduction).sort((a, b) => b.need - a.need);
  const sides = ones.map((one) => atMostIn(position, one, hub));
  const corner = ownCells(position, hub, ...ones);
  const findMine = corner.length > 0 ? [mustBeMines(hub, corner, sides)] : [];
  const opening = [...sides, ...findMine].map((bound) => boundSentence(bound));
  if (deduction.safe.length === 0) return opening;
  const oneEach: Sentence = (name) => {
    const [first, second] = sides.map(({ cells }) => name.cells('group', cells));
    return proofWords[name.language].oneEach(name.numbers([hub.clue]), first, second);
  };
  const satisfied = ones.flatMap((one, i) => {
    const safe = ownCells(position, one, hub);
    return safe.length > 0 ? [satisfies(one, sides[i].cells, safe)] : [];
  });
  return [...opening, oneEach, ...satisfied];
}
