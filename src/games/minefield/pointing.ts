import type { Action } from '../../core/action.ts';
import { type Point, samePoint } from '../../core/grid.ts';
import { isCovered } from '../mines/position.ts';
import { DIRECTIONS, stepFrom } from '../robot/rules.ts';
import type { MinefieldPosition } from './rules.ts';

/**
 * What pointing at a cell means, on every screen. No cell has two meanings: a flag says "this is a mine", so it
 * turns opening into shooting.
 */
export function actionAt(position: MinefieldPosition, at: Point): Action {
  const { robot, roaches, rows } = position;
  if (samePoint(robot, at)) return { verb: 'wait' };
  if (rows[at.y][at.x] === 'F' || roaches.some((roach) => samePoint(roach, at))) return { verb: 'shoot', at };
  if (isCovered(position, at)) return { verb: 'open', at };
  const verb = DIRECTIONS.find((direction) => samePoint(stepFrom(robot, direction), at));
  return verb ? { verb } : { verb: 'chord', at };
}
