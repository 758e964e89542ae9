import { checkPosition } from './check-position.ts';
import { coach, type MinesAdvice } from './coach.ts';
import type { MinesPosition } from './position.ts';

/** What `petak solve --json` prints. Throws a `PetakError` if the position is impossible. */
export function solve(position: MinesPosition): MinesAdvice['solution'] {
  return coach.solve(checkPosition(position));
}

/** The next move and its reason, as data. `hintLines` puts it in words. */
export function hint(position: MinesPosition): MinesAdvice['hint'] {
  return coach.hint(checkPosition(position));
}

export { readBoard } from './formats/board-file.ts';
export { formatMbf } from './formats/mbf.ts';
export { formatTextBoard } from './formats/text-board.ts';
export { mines } from './game.ts';
export { type BoardRequest, generateBoard } from './generator/generate.ts';
export type { Deduction, MinesHint } from './hint/types.ts';
export type { MinesPosition } from './position.ts';
export { type BoardStatistics, boardStatistics } from './review/board-statistics.ts';
export type { MinesReview } from './review/review.ts';
export type { MinesEvent, MinesReveal } from './round.ts';
export { type Board, boardSettings, LEVELS, type MinesSettings } from './settings.ts';
export type { MinesSolution } from './solve.ts';
