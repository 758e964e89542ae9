import type { RobotAction, RobotPosition } from './rules.ts';
import { type RobotSolution, solveRobot } from './solver/solve.ts';

export interface RobotHint extends Omit<RobotSolution, 'best'> {
  /** The best action. Null once the robot is out of health. */
  readonly action: RobotAction | null;
}

export function robotHint(position: RobotPosition): RobotHint {
  const { best, values, exact } = solveRobot(position);
  return { action: best, values, exact };
}
