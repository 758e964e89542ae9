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
  isDirection,
  moveRefusal,
  RANGE,
  type RobotRefusal,
  stepFrom,
} from '../robot/rules.ts';
import { type ExpeditionRefusal, expeditionTargets } from './expedition/actions.ts';
import { type Expedition, HARM, type RoachKind, TURN_TOOLS, takeAction } from './expedition/rules.ts';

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

export interface Roach extends Fighter {
  /** Only on an expedition. There `health` counts the hits that it can take. */
  readonly kind?: RoachKind;
  /** A spitter that will spit this turn, at the cell where the robot stands now. */
  readonly aiming?: true;
  /** The turns until the queen hatches a cockroach. */
  readonly countdown?: number;
}

export interface MinefieldPosition extends FieldPosition {
  readonly game: 'minefield';
  readonly robot: Fighter;
  /** Oldest first, which is the order that they act in. */
  readonly roaches: readonly Roach[];
  /** On an expedition, the number of the field. */
  readonly wave: number;
  readonly kills: number;
  /** Absent in the endless mode. */
  readonly expedition?: Expedition;
}

export type OwnRefusal = { x: number; y: number } & (
  | { code: 'way-covered' }
  | { code: 'nothing-to-shoot' }
  | { code: 'chord-out-of-range'; range: number }
);
export type MinefieldRefusal = OwnRefusal | ExpeditionRefusal | FieldRefusal | RobotRefusal;

export function roachesInWave(wave: number): number {
  return Math.min(2 + wave, MAX_ROACHES);
}

export function passesTurn(verb: string): boolean {
  return isDirection(verb) || verb === 'shoot' || verb === 'wait' || TURN_TOOLS.includes(verb);
}

export function robotRange({ expedition }: MinefieldPosition): number {
  return expedition?.range ?? RANGE;
}

export function openingHarm({ expedition }: Pick<MinefieldPosition, 'expedition'>): number {
  return expedition ? HARM.opening : OPENING_HARM;
}

export function reaches(position: MinefieldPosition, at: Point): boolean {
  return squaredDistance(position.robot, at) <= robotRange(position) ** 2;
}

/** The cells in the robot's range, row by row, its own included. */
export function cellsInReach(position: MinefieldPosition): Point[] {
  return cellsInRange(position, position.robot, robotRange(position));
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

/** The covered cells that an action would uncover, before any flood, or why it is refused. */
export function actionTargets(position: MinefieldPosition, action: Action): Point[] | MinefieldRefusal {
  const { robot, roaches, width, height, expedition } = position;
  const { verb, at } = action;
  const range = robotRange(position);
  if (at && !contains(position, at.x, at.y)) return { code: 'off-board', x: at.x, y: at.y, width, height };
  const special = expedition && expeditionTargets(position, expedition, action);
  if (special) return special;
  if (isDirection(verb)) {
    const to = stepFrom(robot, verb);
    return (
      moveRefusal(position, to, roaches) ?? (isCovered(position, to) ? { code: 'way-covered', ...to } : [])
    );
  }
  if (!at) return [];
  const { x, y } = at;
  const tooFar = { code: 'out-of-range', distance: distance(robot, at), range } as const;
  if (verb === 'shoot') {
    if (!reaches(position, at)) return tooFar;
    if (roaches.some((roach) => samePoint(roach, at))) return [];
    return isCovered(position, at) ? [{ x, y }] : { code: 'nothing-to-shoot', x, y };
  }
  const cells = visibleField(position).targets(verb, x, y);
  if ('code' in cells) return cells;
  const targets = cells.map((cell) => pointAt(position, cell)).filter((target) => reaches(position, target));
  if (targets.length > 0 || verb === 'flag') return targets;
  return verb === 'chord' ? { code: 'chord-out-of-range', x, y, range } : tooFar;
}

/** Every legal action that passes a turn. Between an expedition's fields, the choices of an upgrade. */
export function turnActions(position: MinefieldPosition): string[] {
  const { expedition } = position;
  if (expedition?.offer.length) return expedition.offer.map(takeAction);
  const cells = cellsInReach(position);
  const actions: Action[] = [
    ...[...DIRECTIONS, 'wait'].map((verb) => ({ verb })),
    ...['shoot', ...(expedition ? TURN_TOOLS : [])].flatMap((verb) => cells.map((at) => ({ verb, at }))),
  ];
  return actions.filter((action) => !('code' in actionTargets(position, action))).map(formatAction);
}

/** A field with no layout, so that Minesweeper's rules can check an action on what the player sees. */
function visibleField(position: FieldPosition): Field {
  const field = new Field(position);
  field.showRows(position.rows);
  return field;
}
