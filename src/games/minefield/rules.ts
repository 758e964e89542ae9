import { type Action, formatAction } from '../../core/action.ts';
import {
  contains,
  distance,
  neighbours,
  type Point,
  pointAt,
  type Size,
  samePoint,
  squaredDistance,
} from '../../core/grid.ts';
import { Field, type FieldRefusal } from '../mines/field.ts';
import { type FieldPosition, isCovered } from '../mines/position.ts';
import {
  cellsInRange,
  DIRECTIONS,
  type Fighter,
  inRange,
  isDirection,
  moveRefusal,
  RANGE,
  type RobotRefusal,
  stepFrom,
} from '../robot/rules.ts';

export const FIELD = { width: 12, height: 12, mines: 24 } as const;
export const MAX_ROACHES = 40;
/** A wave appears farther than this from the robot. */
export const ARRIVAL_DISTANCE = 5;
/** What a blast takes from a robot that stands in it. */
export const BLAST_HARM = 25;
/** What opening a mine takes from the robot, wherever it stands. */
export const OPENING_HARM = 50;
/** What each kill gives back. */
export const REPAIR = 5;

export interface MinefieldPosition extends FieldPosition {
  readonly game: 'minefield';
  readonly robot: Fighter;
  /** Oldest first, which is the order that they act in. */
  readonly roaches: readonly Fighter[];
  readonly wave: number;
  readonly kills: number;
}

export type OwnRefusal = { x: number; y: number } & (
  | { code: 'way-covered' }
  | { code: 'nothing-to-shoot' }
  | { code: 'chord-out-of-range'; range: number }
);
export type MinefieldRefusal = OwnRefusal | FieldRefusal | RobotRefusal;

export function roachesInWave(wave: number): number {
  return Math.min(2 + wave, MAX_ROACHES);
}

export function passesTurn(verb: string): boolean {
  return isDirection(verb) || verb === 'shoot' || verb === 'wait';
}

export function inBlast(mine: Point, point: Point): boolean {
  return squaredDistance(mine, point) <= 2;
}

/** The 3×3 block that a mine's blast covers, the mine first. */
export function blastCells(size: Size, { x, y }: Point): Point[] {
  return [{ x, y }, ...neighbours(size, y * size.width + x).map((cell) => pointAt(size, cell))];
}

/** A cockroach that stands side by side with the robot bites it. */
export function canBite(roach: Point, robot: Point): boolean {
  return squaredDistance(roach, robot) === 1;
}

/** In the order that breaks ties: lower y, then lower x. */
const SIDES = ['back', 'left', 'right', 'forward'] as const;

/** Where a cockroach that cannot bite steps to, if anywhere. A nearer cell is never off the field. */
export function roachStep(roach: Point, robot: Point, roaches: readonly Point[]): Point | undefined {
  let best: Point | undefined;
  for (const side of SIDES) {
    const to = stepFrom(roach, side);
    const nearer = squaredDistance(to, robot) < squaredDistance(best ?? roach, robot);
    if (nearer && !roaches.some((other) => samePoint(other, to))) best = to;
  }
  return best;
}

/** The covered cells that an action would uncover, before any flood, or why it is refused. */
export function actionTargets(position: MinefieldPosition, { verb, at }: Action): Point[] | MinefieldRefusal {
  const { robot, roaches, width, height } = position;
  if (isDirection(verb)) {
    const to = stepFrom(robot, verb);
    return (
      moveRefusal(position, to, roaches) ?? (isCovered(position, to) ? { code: 'way-covered', ...to } : [])
    );
  }
  if (!at) return [];
  const { x, y } = at;
  if (!contains(position, x, y)) return { code: 'off-board', x, y, width, height };
  const tooFar = { code: 'out-of-range', distance: distance(robot, at), range: RANGE } as const;
  if (verb === 'shoot') {
    if (!inRange(robot, at)) return tooFar;
    if (roaches.some((roach) => samePoint(roach, at))) return [];
    return isCovered(position, at) ? [{ x, y }] : { code: 'nothing-to-shoot', x, y };
  }
  const cells = visibleField(position).targets(verb, x, y);
  if ('code' in cells) return cells;
  const targets = cells.map((cell) => pointAt(position, cell)).filter((target) => inRange(robot, target));
  if (targets.length > 0 || verb === 'flag') return targets;
  return verb === 'chord' ? { code: 'chord-out-of-range', x, y, range: RANGE } : tooFar;
}

/** Every legal action that passes a turn. */
export function turnActions(position: MinefieldPosition): string[] {
  const actions: Action[] = [
    ...[...DIRECTIONS, 'wait'].map((verb) => ({ verb })),
    ...cellsInRange(position, position.robot).map((at) => ({ verb: 'shoot', at })),
  ];
  return actions.filter((action) => !('code' in actionTargets(position, action))).map(formatAction);
}

/** The visible side of a field, to ask Minesweeper's own rules about it. */
function visibleField(position: FieldPosition): Field {
  const field = new Field(position);
  field.showRows(position.rows);
  return field;
}
