import type { Point } from '../../../core/grid.ts';
import { inRange, type RobotAction, towards } from '../rules.ts';

/** Shoots when in range, and else closes in. */
export function greedyAction(robot: Point, roach: Point): RobotAction {
  return inRange(robot, roach) ? 'shoot' : towards(robot, roach);
}
