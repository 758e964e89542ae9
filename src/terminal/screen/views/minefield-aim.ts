import type { Action } from '../../../core/action.ts';
import { type Point, samePoint } from '../../../core/grid.ts';
import { type Preview, preview } from '../../../games/minefield/preview.ts';
import type { MinefieldKind } from '../../../games/minefield/round.ts';
import { isCovered, type MinefieldPosition } from '../../../games/minefield/rules.ts';
import type { MinefieldHint } from '../../../games/minefield/solve.ts';
import { DIRECTIONS, stepFrom } from '../../../games/robot/rules.ts';
import type { Sight } from '../view.ts';

export type MinefieldSight = Sight<MinefieldKind, MinefieldHint>;

/** What a click on a cell does. A flag says "this is a mine", so it turns opening into shooting. */
export function clickAction(position: MinefieldPosition, at: Point): Action | undefined {
  const { robot, roaches, rows } = position;
  if (samePoint(robot, at)) return { verb: 'wait' };
  if (rows[at.y][at.x] === 'F' || roaches.some((roach) => samePoint(roach, at))) return { verb: 'shoot', at };
  if (isCovered(position, at)) return { verb: 'open', at };
  const verb = DIRECTIONS.find((direction) => samePoint(stepFrom(robot, direction), at));
  return verb && { verb };
}

export function legalPreview(position: MinefieldPosition, action: Action | undefined): Preview | undefined {
  const foreseen = action && preview(position, action);
  return foreseen && 'code' in foreseen ? undefined : foreseen;
}

/** The action that the cursor stands for: a shot, a step, a wait, or on any other number a chord. */
export function aimOf({ position, cursor }: MinefieldSight): Preview | undefined {
  if (!cursor) return undefined;
  const clicked = clickAction(position, cursor) ?? { verb: 'chord', at: cursor };
  return legalPreview(position, clicked.verb === 'open' ? { verb: 'shoot', at: cursor } : clicked);
}
