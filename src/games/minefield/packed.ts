import type { Point } from '../../core/grid.ts';
import { DAMAGE, type Fighter } from '../robot/rules.ts';

/** A cell is packed into 12 bits, as `y << 6 | x`, which limits the map's size. */
export const MAX_PLANNED_SIDE = 64;
export const CELL_MASK = 0xfff;
/** A packed cockroach is its packed cell, plus this for each shot needed to kill it. */
export const SHOT = CELL_MASK + 1;

export const packCell = ({ x, y }: Point): number => (y << 6) | x;
export const unpackCell = (cell: number): Point => ({ x: cell & 63, y: (cell >> 6) & 63 });
export const packRoach = (roach: Fighter): number =>
  packCell(roach) + Math.ceil(roach.health / DAMAGE) * SHOT;

/** The squared distance between two packed cells or cockroaches. */
export function packedSquaredDistance(a: number, b: number): number {
  const dx = (a & 63) - (b & 63);
  const dy = ((a >> 6) & 63) - ((b >> 6) & 63);
  return dx * dx + dy * dy;
}
