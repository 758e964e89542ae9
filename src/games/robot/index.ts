import { checkPosition } from './check-position.ts';
import { coach, type RobotAdvice } from './coach.ts';
import type { RobotPosition } from './rules.ts';

/** What `petak solve --json` prints. Throws a `PetakError` if the position is impossible. */
export function solve(position: RobotPosition): RobotAdvice['solution'] {
  return coach.solve(checkPosition(position));
}

/** The next move and its reason, as data. `hintLines` puts it in words. */
export function hint(position: RobotPosition): RobotAdvice['hint'] {
  return coach.hint(checkPosition(position));
}

export { robot } from './game.ts';
export type { RobotHint } from './hint.ts';
export type { RobotReview } from './review.ts';
export type { RobotEvent } from './round.ts';
export { legalActions, type RobotPosition } from './rules.ts';
export type { RobotSolution } from './solver/solve.ts';
