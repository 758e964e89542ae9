import * as v from 'valibot';
import { fail } from '../../core/error.ts';
import { samePoint } from '../../core/grid.ts';
import { validate, wholeNumber } from '../../core/schema.ts';
import { ROACH_HEALTH, ROBOT_HEALTH, type RobotPosition } from './rules.ts';
import { checkMap } from './settings.ts';

export type RobotPositionProblem = { code: 'same-cell'; x: number; y: number } | { code: 'dead-roach' };

export function checkPosition(data: unknown): RobotPosition {
  const { width, height } = checkMap(data);
  const fighter = (health: number) =>
    v.object({ x: wholeNumber(0, width - 1), y: wholeNumber(0, height - 1), health: wholeNumber(0, health) });
  const { robot, roach } = validate(
    v.object({ robot: fighter(ROBOT_HEALTH), roach: fighter(ROACH_HEALTH) }),
    data,
  );
  if (samePoint(robot, roach)) fail({ code: 'same-cell', x: robot.x, y: robot.y });
  if (roach.health === 0 && robot.health > 0) fail({ code: 'dead-roach' });
  return { game: 'robot', width, height, robot, roach };
}
