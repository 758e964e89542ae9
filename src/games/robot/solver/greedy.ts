import type { Point } from '../../../core/grid.ts';
import { inRange, type RobotAction } from '../rules.ts';

/** Shoots when in range, else closes in along the longer axis, x on a tie. */
export function greedyAction(robot: Point, roach: Point): RobotAction {
  if (inRange(robot, roach)) return 'shoot';
  const dx = roach.x - robot.x;
  const dy = roach.y - robot.y;
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'forward' : 'back';
}
