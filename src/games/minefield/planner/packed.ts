import type { Point } from '../../../core/grid.ts';
import { DAMAGE, type Fighter } from '../../robot/rules.ts';

/** The search packs a cell into 12 bits, as `y << 6 | x`, which limits the map's size. */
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

/** All zero between calls. */
const taken = new Uint8Array(SHOT);

/**
 * Lets every cockroach act, in place, and returns how many bite. A fast version of `roachStep`, since one search
 * moves a million cockroaches. A test checks that the two agree.
 */
export function moveRoaches(roaches: number[], robot: number): number {
  for (const roach of roaches) taken[roach & CELL_MASK] = 1;
  let bites = 0;
  for (let age = 0; age < roaches.length; age++) {
    const cell = roaches[age] & CELL_MASK;
    const dx = (robot & 63) - (cell & 63);
    const dy = (robot >> 6) - (cell >> 6);
    const lead = Math.abs(dy) - Math.abs(dx);
    if (dx * dx + dy * dy === 1) {
      bites++;
      continue;
    }
    const across = dx > 0 ? 1 : dx < 0 ? -1 : 0;
    const along = dy > 0 ? 64 : dy < 0 ? -64 : 0;
    const first = lead > 0 || (lead === 0 && dy < 0) ? along : across;
    // In line with the robot there is no second choice: it is 0, the cockroach's own cell.
    const step = taken[cell + first] ? across + along - first : first;
    if (taken[cell + step]) continue;
    taken[cell] = 0;
    taken[cell + step] = 1;
    roaches[age] += step;
  }
  for (const roach of roaches) taken[roach & CELL_MASK] = 0;
  return bites;
}
