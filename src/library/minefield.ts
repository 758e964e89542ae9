// Imported for its effect: it words the message of a `PetakError`, and declares the type of every problem.
import '../text/explain.ts';
import { type ActionRefusal, parseAction } from '../core/action.ts';
import { checkPosition } from '../games/minefield/check-position.ts';
import { modeGrammar } from '../games/minefield/game.ts';
import { type Preview, preview as previewAction } from '../games/minefield/preview.ts';
import type { MinefieldPosition, MinefieldRefusal } from '../games/minefield/rules.ts';
import {
  type MinefieldHint,
  type MinefieldSolution,
  minefieldHint,
  solveMinefield,
} from '../games/minefield/solve.ts';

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
  const parsed = parseAction(action, modeGrammar(position));
  return 'code' in parsed ? parsed : previewAction(checkPosition(position), parsed);
}

export type {
  Difficulty,
  Expedition,
  Nest,
  RoachKind,
  Upgrade,
} from '../games/minefield/expedition/rules.ts';
export { minefield } from '../games/minefield/game.ts';
export type { Forecast, Preview } from '../games/minefield/preview.ts';
export type { MinefieldReview } from '../games/minefield/review.ts';
export { type MinefieldPosition, turnActions as legalActions } from '../games/minefield/rules.ts';
export type { MinefieldSettings } from '../games/minefield/settings.ts';
export type { MinefieldHint, MinefieldSolution } from '../games/minefield/solve.ts';
export type { MinefieldEvent, MinefieldReveal } from '../games/minefield/state.ts';
export type { MinefieldTypes } from '../games/minefield/types.ts';
