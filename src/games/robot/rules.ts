import type { Verb } from '../../core/action.ts';
import type { Position } from '../../core/game.ts';
import { contains, distance, type Point, type Size, samePoint, squaredDistance } from '../../core/grid.ts';

export const ROBOT_HEALTH = 200;
export const ROACH_HEALTH = 20;
/** What a shot or a bite takes from its target. */
export const DAMAGE = 5;
/** What moving costs the robot, and shooting costs whoever shoots. */
export const COST = 5;
export const RANGE = 3;

export interface Fighter extends Point {
  readonly health: number;
}

export interface RobotPosition extends Position {
  readonly game: 'robot';
  readonly robot: Fighter;
  readonly roach: Fighter;
  /** The kills so far. Solvers ignore it. */
  readonly kills?: number;
}

/** In the order of the numbered menu, which is also the order of the cockroach's random draw. */
export const DIRECTIONS = ['forward', 'back', 'right', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const STEPS: Readonly<Record<Direction, Point>> = {
  forward: { x: 0, y: 1 },
  back: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  left: { x: -1, y: 0 },
};

/** What a person may type before a direction, as in `bergerak ke kanan`. */
export const MOVE_WORDS = ['move', 'bergerak', 'gerak', 'jalan'];

function moveVerb(name: Direction, ...aliases: string[]): Verb {
  const phrases = MOVE_WORDS.flatMap((move) => [name, ...aliases].map((way) => `${move} ${way}`));
  return { name, aliases: [...aliases, ...phrases] };
}

export const MOVE_VERBS: readonly Verb[] = [
  moveVerb('forward', 'w', 'maju', 'depan', 'ke depan'),
  moveVerb('back', 's', 'mundur', 'belakang', 'ke belakang'),
  moveVerb('right', 'd', 'kanan', 'ke kanan', 'kekanan'),
  moveVerb('left', 'a', 'kiri', 'ke kiri', 'kekiri'),
];

export function isDirection(verb: string): verb is Direction {
  return Object.hasOwn(STEPS, verb);
}

export function stepFrom({ x, y }: Point, direction: Direction): Point {
  return { x: x + STEPS[direction].x, y: y + STEPS[direction].y };
}

/** The step that closes in along the longer axis, x on a tie. */
export function towards(from: Point, to: Point): Direction {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  if (Math.abs(dx) >= Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'forward' : 'back';
}

export function inRange(a: Point, b: Point): boolean {
  return squaredDistance(a, b) <= RANGE ** 2;
}

/** The cells that the robot reaches from a cell, that one included. */
export function cellsInRange(size: Size, from: Point, range = RANGE): Point[] {
  const cells: Point[] = [];
  for (let y = from.y - range; y <= from.y + range; y++) {
    for (let x = from.x - range; x <= from.x + range; x++) {
      if (contains(size, x, y) && squaredDistance(from, { x, y }) <= range ** 2) cells.push({ x, y });
    }
  }
  return cells;
}

/** Where a fighter stands, without its health. */
export function toPoint({ x, y }: Point): Point {
  return { x, y };
}

export function hurt<F extends Fighter>(fighter: F, damage: number): F {
  return { ...fighter, health: Math.max(0, fighter.health - damage) };
}

export type MoveRefusal = { code: 'off-map' } | { code: 'roach-in-the-way' };
export type RobotRefusal = MoveRefusal | { code: 'out-of-range'; distance: number; range: number };

export function moveRefusal(map: Size, to: Point, roaches: readonly Point[]): MoveRefusal | undefined {
  if (!contains(map, to.x, to.y)) return { code: 'off-map' };
  return roaches.some((roach) => samePoint(roach, to)) ? { code: 'roach-in-the-way' } : undefined;
}

const ROBOT_ACTIONS = [...DIRECTIONS, 'shoot'] as const;
export type RobotAction = (typeof ROBOT_ACTIONS)[number];

/** What pointing at a cell means, on every screen: a shot at the cockroach, or else one step that way. */
export function actionAt({ robot, roach }: RobotPosition, cell: Point): RobotAction | undefined {
  if (samePoint(cell, roach)) return 'shoot';
  return samePoint(cell, robot) ? undefined : towards(robot, cell);
}

export function actionRefusal(position: RobotPosition, action: RobotAction): RobotRefusal | undefined {
  const { robot, roach } = position;
  if (action !== 'shoot') return moveRefusal(position, stepFrom(robot, action), [roach]);
  return inRange(robot, roach)
    ? undefined
    : { code: 'out-of-range', distance: distance(robot, roach), range: RANGE };
}

export function legalActions(position: RobotPosition): RobotAction[] {
  return ROBOT_ACTIONS.filter((action) => !actionRefusal(position, action));
}
