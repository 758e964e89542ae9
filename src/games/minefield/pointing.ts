import { type Action, formatAction } from '../../core/action.ts';
import { type Point, samePoint } from '../../core/grid.ts';
import { isCovered } from '../mines/position.ts';
import { DIRECTIONS, isDirection, stepFrom } from '../robot/rules.ts';
import type { Preview } from './preview.ts';
import { actionTargets, type MinefieldPosition } from './rules.ts';
import type { MinefieldHint } from './solve.ts';
import { walkTo } from './walking.ts';

/** The hint being shown. Only its second level names cells. */
export interface ShownHint {
  readonly hint: MinefieldHint;
  readonly level: number;
}

/** The step that leads to a cell, if it is beside the robot. */
export function stepTo({ robot }: MinefieldPosition, at: Point): Action | undefined {
  const verb = DIRECTIONS.find((direction) => samePoint(stepFrom(robot, direction), at));
  return verb && { verb };
}

/** What the hint says to do at a cell: its next action, opening a safe cell, or a planned shot at a covered cell. */
export function hintedAt(position: MinefieldPosition, at: Point, shown?: ShownHint): Action | undefined {
  if (!shown || shown.level < 2) return undefined;
  const { action: next, safe, plan } = shown.hint;
  const isHere = ({ verb, at: cell }: Action) =>
    samePoint(at, cell ?? (isDirection(verb) ? stepFrom(position.robot, verb) : position.robot));
  const first = plan.steps
    .map(({ action }) => action)
    .find((action) => formatAction(action) === next && isHere(action));
  if (first) return first;
  if (safe.some((cell) => samePoint(cell, at)))
    return { verb: position.rows[at.y][at.x] === 'F' ? 'flag' : 'open', at };
  return plan.steps.find(({ action, chance }) => action.verb === 'shoot' && chance && isHere(action))?.action;
}

/**
 * What pointing at a cell means, on every screen. No cell has two meanings: a flag says "this is a mine", so it
 * turns opening into shooting, and a cell that a hint shows does what the hint says.
 */
export function actionAt(position: MinefieldPosition, at: Point, hint?: ShownHint): Action {
  const { robot, roaches, rows, expedition } = position;
  const hinted = hintedAt(position, at, hint);
  if (hinted) return hinted;
  if (samePoint(robot, at)) return { verb: 'wait' };
  const isEnemy = [...roaches, ...(expedition?.nests ?? [])].some((enemy) => samePoint(enemy, at));
  if (rows[at.y][at.x] === 'F' || isEnemy) return { verb: 'shoot', at };
  if (isCovered(position, at)) return { verb: 'open', at };
  return stepTo(position, at) ?? { verb: 'chord', at };
}

/** On an expedition, where steps are free, pointing at an open cell that cannot be chorded walks toward it. */
export function walkAt(position: MinefieldPosition, at: Point, hint?: ShownHint): Preview[] {
  const action = actionAt(position, at, hint);
  const walks = position.expedition && action.verb === 'chord' && 'code' in actionTargets(position, action);
  return walks ? walkTo(position, at) : [];
}
