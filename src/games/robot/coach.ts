import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { type RobotHint, robotHint } from './hint.ts';
import { type RobotReview, reviewRobot } from './review.ts';
import type { RobotKind } from './round.ts';
import { optimum, type RobotSolution, solveRobot } from './solver/solve.ts';

export interface RobotAdvice {
  solution: RobotSolution;
  hint: RobotHint;
  review: RobotReview;
}

export const coach: Coach<RobotKind, RobotAdvice> = {
  checkPosition,
  solve: solveRobot,
  hint: robotHint,
  bots,
  review: reviewRobot,
  optimum,
};
