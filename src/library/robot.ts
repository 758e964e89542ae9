import { checkPosition } from '../games/robot/check-position.ts';
import { coach, type RobotAdvice } from '../games/robot/coach.ts';
import type { RobotPosition } from '../games/robot/rules.ts';

/** What `petak solve --json` prints. Throws a `PetakError` if the position is impossible. */
export function solve(position: RobotPosition): RobotAdvice['solution'] {
  return coach.solve(checkPosition(position));
}

/** The next move and its reason, as data. `hintLines` puts it in words. */
export function hint(position: RobotPosition): RobotAdvice['hint'] {
  return coach.hint(checkPosition(position));
}

export { robot } from '../games/robot/game.ts';
export type { RobotHint } from '../games/robot/hint.ts';
export type { RobotReview } from '../games/robot/review.ts';
export { legalActions, type RobotPosition } from '../games/robot/rules.ts';
export type { RobotSolution } from '../games/robot/solver/solve.ts';
export type { RobotEvent } from '../games/robot/state.ts';
