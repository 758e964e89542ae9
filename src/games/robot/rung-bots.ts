import type { Random } from '../../core/random.ts';
import { inRange, legalActions, type RobotPosition, towards } from './rules.ts';

function columnFirst({ robot, roach }: RobotPosition): string {
  if (inRange(robot, roach)) return 'shoot';
  return towards(robot, roach.x === robot.x ? roach : { x: roach.x, y: robot.y });
}

/** Both shoot when in range. One walks at random, and the other to the cockroach's column before its row. */
export const rungBots = {
  wanderer: (random: Random) => (position: RobotPosition) =>
    inRange(position.robot, position.roach) ? 'shoot' : random.pick(legalActions(position)),
  'column-first': () => columnFirst,
};
