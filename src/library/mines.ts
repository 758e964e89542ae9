// Imported for its effect: it words the message of a `PetakError`, and declares the type of every problem.
import '../text/explain.ts';
import { checkPosition } from '../games/mines/check-position.ts';
import { coach } from '../games/mines/coach.ts';
import type { MinesHint } from '../games/mines/hint/types.ts';
import type { MinesPosition } from '../games/mines/position.ts';
import type { MinesSolution } from '../games/mines/solve.ts';

/** What `petak solve --json` prints. Throws a `PetakError` if the position is impossible. */
export function solve(position: MinesPosition): MinesSolution {
  return coach.solve(checkPosition(position));
}

/** The next move and its reason, as data. `hintLines` puts it in words. */
export function hint(position: MinesPosition): MinesHint {
  return coach.hint(checkPosition(position));
}

export { readBoard } from '../games/mines/formats/board-file.ts';
export { formatMbf } from '../games/mines/formats/mbf.ts';
export { formatTextBoard } from '../games/mines/formats/text-board.ts';
export { mines } from '../games/mines/game.ts';
export { type BoardRequest, generateBoard } from '../games/mines/generator/generate.ts';
export type { Deduction, MinesHint } from '../games/mines/hint/types.ts';
export type { MinesPosition } from '../games/mines/position.ts';
export { type BoardStatistics, boardStatistics } from '../games/mines/review/board-statistics.ts';
export type { MinesReview } from '../games/mines/review/review.ts';
export { type Board, boardSettings, LEVELS, type MinesSettings } from '../games/mines/settings.ts';
export type { MinesSolution } from '../games/mines/solve.ts';
export type { MinesEvent, MinesReveal } from '../games/mines/state.ts';
export type { MinesTypes } from '../games/mines/types.ts';
