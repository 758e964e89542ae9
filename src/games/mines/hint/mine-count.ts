import type { FieldPosition } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import { UNKNOWN } from '../solver/knowledge.ts';
import type { IndexedDeduction, ProofLog } from './proof-log.ts';

/** Each try reads the whole board and runs the solver, so both are limited. */
const MAX_CELLS_READ = 4_000_000;
const MAX_TRIES = 150;
const WORK_PER_TRY = 2_000_000;

/**
 * The deduction for cells that are safe only given the total mine count. It starts from all the clues, which the
 * solver has shown to be enough, and greedily drops each clue as long as `target`, or else some cell, stays
 * provably safe.
 */
export function mineCountDeduction(
  log: ProofLog,
  position: FieldPosition,
  provedSafe: readonly number[],
  target?: number,
): IndexedDeduction {
  const { knowledge } = log;
  const known = [...knowledge.proved].sort((a, b) => a - b);
  let clues = knowledge.minesLeft === 0 ? [] : knowledge.activeClues();
  let safe = provedSafe;
  // Dropping clues that need few mines first leaves the player the fewest numbers to add up.
  const order = clues.toSorted((a, b) => knowledge.need[a] - knowledge.need[b]);
  const tries = Math.min(MAX_TRIES, MAX_CELLS_READ / knowledge.state.length);
  for (const clue of order.slice(0, tries)) {
    const fewer = clues.filter((other) => other !== clue);
    const stillSafe = analyse(positionWithClues(log, position, fewer), WORK_PER_TRY).safe.map((cell) =>
      knowledge.paddedIndex(cell),
    );
    if (target === undefined ? stillSafe.length === 0 : !stillSafe.includes(target)) continue;
    clues = fewer;
    safe = stillSafe;
  }
  return { rule: 'mine-count', clues, known, safe, mines: [] };
}

/** A position with only these clues. All other known cells become craters, and the numbers are adjusted to match. */
function positionWithClues(
  { knowledge }: ProofLog,
  position: FieldPosition,
  clues: readonly number[],
): FieldPosition {
  const { width, height } = position;
  const { state, need, offsets } = knowledge;
  const marks = new Array<string>(state.length);
  let mines = knowledge.minesLeft;
  const paddedIndex = (x: number, y: number) => knowledge.paddedIndex(y * width + x);
  const kept = new Set(clues);
  for (let cell = 0; cell < width * height; cell++) {
    const index = knowledge.paddedIndex(cell);
    marks[index] = state[index] === UNKNOWN ? '?' : '#';
    if (state[index] !== UNKNOWN && !kept.has(index)) mines++;
  }
  for (const clue of clues) {
    const cratersAround = offsets.filter(
      (offset) => marks[clue + offset] === '#' && !kept.has(clue + offset),
    ).length;
    marks[clue] = String(need[clue] + cratersAround);
  }
  const rows = position.rows.map((_, y) =>
    marks.slice(paddedIndex(0, y), paddedIndex(0, y) + width).join(''),
  );
  return { ...position, mines, rows };
}
