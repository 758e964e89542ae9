import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { robotHint } from './hint.ts';
import { reviewRobot } from './review.ts';
import { optimum, solveRobot } from './solver/solve.ts';
import type { RobotTypes } from './types.ts';

export const coach: Coach<RobotTypes> = {
  checkPosition,
  solve: solveRobot,
  hint: robotHint,
  bots,
  review: reviewRobot,
  optimum,
};
