import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { type RobotHint, robotHint } from './hint.ts';
import { type RobotReview, reviewRobot } from './review.ts';
import { optimum, type RobotSolution, solveRobot } from './solver/solve.ts';
import type { RobotTypes } from './state.ts';

export interface RobotAdvice {
  solution: RobotSolution;
  hint: RobotHint;
  review: RobotReview;
}

export const coach: Coach<RobotTypes, RobotAdvice> = {
  checkPosition,
  solve: solveRobot,
  hint: robotHint,
  bots,
  review: reviewRobot,
  optimum,
};
