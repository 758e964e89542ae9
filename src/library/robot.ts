// Imported for its effect: it words the message of a `PetakError`, and declares the type of every problem.
import '../text/explain.ts';
import { checkPosition } from '../games/robot/check-position.ts';
import { coach } from '../games/robot/coach.ts';
import type { RobotHint } from '../games/robot/hint.ts';
import type { RobotPosition } from '../games/robot/rules.ts';
import type { RobotSolution } from '../games/robot/solver/solve.ts';

/** What `petak solve --json` prints. Throws a `PetakError` if the position is impossible. */
export function solve(position: RobotPosition): RobotSolution {
  return coach.solve(checkPosition(position));
}

/** The next move and its reason, as data. `hintLines` puts it in words. */
export function hint(position: RobotPosition): RobotHint {
  return coach.hint(checkPosition(position));
}

export { robot } from '../games/robot/game.ts';
export type { RobotHint } from '../games/robot/hint.ts';
export type { RobotReview } from '../games/robot/review.ts';
export { legalActions, type RobotPosition } from '../games/robot/rules.ts';
export type { RobotSolution } from '../games/robot/solver/solve.ts';
export type { RobotEvent } from '../games/robot/state.ts';
export type { RobotTypes } from '../games/robot/types.ts';
