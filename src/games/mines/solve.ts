import { type Cell, cellAt } from '../../core/grid.ts';
import { cellsAt } from './cells.ts';
import { bestGuess } from './guess/best-guess.ts';
import { moveAmong } from './hint/move.ts';
import type { MinesPosition } from './position.ts';
import { analyse } from './solver/analyse.ts';

export interface MinesSolution {
  /** The chance of a mine in each cell, row by row. It is 0 for an open cell, and else 0 or 1 only when proved. */
  readonly probability: readonly number[];
  /** The covered cells that are proved safe, flagged or not. */
  readonly safe: readonly Cell[];
  /** `open X Y`, or `flag X Y` if a flag has to come off first. Null when only mines are covered. */
  readonly best: string | null;
  /** False if the position was too hard to count in full: chances are then estimates, and `safe` may miss cells. */
  readonly exact: boolean;
}

/** Throws a `PetakError` if no layout fits the position. */
export function solveMines(position: MinesPosition, analysis = analyse(position)): MinesSolution {
  const safe = cellsAt(position, analysis.safe);
  const guess = bestGuess(position, analysis);
  const best = guess < 0 ? null : moveAmong(position, [cellAt(position, guess), ...safe]).action;
  // `Array.from` would box each number, at three times the memory.
  const probability = new Array<number>(analysis.probability.length);
  for (let cell = 0; cell < probability.length; cell++) probability[cell] = analysis.probability[cell];
  return { probability, safe, best, exact: analysis.exact };
}
