import type { FieldPosition } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import { UNKNOWN } from '../solver/knowledge.ts';
import type { IndexedDeduction, ProofLog } from './proof-log.ts';

/** Each try reads the whole board and runs the solver, so both are limited. */
const MAX_CELLS_READ = 4_000_000;
const MAX_TRIES = 150;
const WORK_PER_TRY = 2_000_000;
/** Limits of the search for separate clues. Nobody adds up more mines than this. */
const SEPARATE_WORK = 50_000;
const MAX_COUNTED = 100;

/**
 * The deduction for cells that are safe only given the total mine count. Separate clues that use up the mines are
 * the easiest to follow. Failing those, it starts from all the clues, which the solver has shown to be enough, and
 * greedily drops each clue as long as `target`, or else some cell, stays provably safe.
 */
export function mineCountDeduction(
  log: ProofLog,
  position: FieldPosition,
  provedSafe: readonly number[],
  target?: number,
): IndexedDeduction {
  const { knowledge } = log;
  const known = [...knowledge.proved].sort((a, b) => a - b);
  const separate = separateClues(log, target);
  if (separate) {
    const touched = new Set(separate.flatMap((clue) => log.unknownAround(clue)));
    const rest = knowledge.unknownIndices().filter((index) => !touched.has(index));
    return { rule: 'mine-count', clues: separate, known, safe: targetFirst(rest, target), mines: [] };
  }
  let clues = knowledge.activeClues();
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
  return { rule: 'mine-count', clues, known, safe: targetFirst(safe, target), mines: [] };
}

function targetFirst(safe: readonly number[], target: number | undefined): readonly number[] {
  return target === undefined ? safe : [target, ...safe.filter((index) => index !== target)];
}

/** Clues that share no cell, need all the mines that are left, and leave out `target`, or else some cell. */
function separateClues(log: ProofLog, target: number | undefined): number[] | undefined {
  const { need, minesLeft, unknown } = log.knowledge;
  const clues = log.knowledge
    .activeClues()
    .map((clue) => ({ clue, cells: log.unknownAround(clue) }))
    .filter(({ clue, cells }) => need[clue] > 0 && !cells.some((index) => index === target))
    .sort((a, b) => need[b.clue] - need[a.clue]);
  const taken = new Set<number>();
  let work = SEPARATE_WORK;
  const pick = (from: number, mines: number): number[] | undefined => {
    if (mines === 0) return taken.size < unknown ? [] : undefined;
    for (let i = from; i < clues.length && work-- > 0; i++) {
      const { clue, cells } = clues[i];
      if (need[clue] > mines || cells.some((index) => taken.has(index))) continue;
      for (const index of cells) taken.add(index);
      const rest = pick(i + 1, mines - need[clue]);
      if (rest) return [clue, ...rest];
      for (const index of cells) taken.delete(index);
    }
    return undefined;
  };
  return minesLeft > MAX_COUNTED ? undefined : pick(0, minesLeft)?.sort((a, b) => a - b);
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
