import { type ActionRefusal, parseAction } from '../../core/action.ts';
import { checkPosition } from './check-position.ts';
import { minefield } from './game.ts';
import { type Preview, preview as previewAction } from './preview.ts';
import type { MinefieldPosition, MinefieldRefusal } from './rules.ts';
import { type MinefieldHint, type MinefieldSolution, minefieldHint, solveMinefield } from './solve.ts';

/** What `petak solve --json` prints. Throws a `PetakError` if the position is impossible. */
export function solve(position: MinefieldPosition): MinefieldSolution {
  return solveMinefield(checkPosition(position));
}

/** The next action and the plan behind it, as data. `hintLines` puts it in words. */
export function hint(position: MinefieldPosition): MinefieldHint {
  return minefieldHint(checkPosition(position));
}

/** What an action such as `shoot 2 2` will do, or why it is refused: a refusal has a `code`, for `explain`. */
export function preview(
  position: MinefieldPosition,
  action: string,
): Preview | MinefieldRefusal | ActionRefusal {
  const parsed = parseAction(action, minefield.grammar);
  return 'code' in parsed ? parsed : previewAction(checkPosition(position), parsed);
}

export { minefield } from './game.ts';
export type { Forecast, Preview } from './preview.ts';
export type { MinefieldReview } from './review.ts';
export type { MinefieldEvent, MinefieldReveal, MinefieldSettings } from './round.ts';
export { type MinefieldPosition, turnActions as legalActions } from './rules.ts';
export type { MinefieldHint, MinefieldSolution } from './solve.ts';
