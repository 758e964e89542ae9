import type { Point } from '../../../core/grid.ts';
import { DAMAGE, type Fighter } from '../../robot/rules.ts';

/** The search packs a cell into 12 bits, as `y << 6 | x`, and calls that a *spot*. */
export const MAX_PLANNED_SIDE = 64;
export const SPOT = 0xfff;
/** A packed cockroach is its spot, plus this for each shot that it takes to kill. */
export const SHOT = SPOT + 1;

export const spotOf = ({ x, y }: Point): number => (y << 6) | x;
export const pointOfSpot = (spot: number): Point => ({ x: spot & 63, y: (spot >> 6) & 63 });
export const packRoach = (roach: Fighter): number => spotOf(roach) + Math.ceil(roach.health / DAMAGE) * SHOT;

/** The squared distance between two spots or packed cockroaches. */
export function apart(a: number, b: number): number {
  const dx = (a & 63) - (b & 63);
  const dy = ((a >> 6) & 63) - ((b >> 6) & 63);
  return dx * dx + dy * dy;
}

/** All zero between calls. */
const taken = new Uint8Array(SHOT);

/**
 * Lets every cockroach act, in place, and returns how many bite. This is `roachStep` for packed cockroaches,
 * of which one search moves a million. A test holds the two together.
 */
export function advance(roaches: number[], robot: number): number {
  for (const roach of roaches) taken[roach & SPOT] = 1;
  let bites = 0;
  for (let age = 0; age < roaches.length; age++) {
    const spot = roaches[age] & SPOT;
    const dx = (robot & 63) - (spot & 63);
    const dy = (robot >> 6) - (spot >> 6);
    const lead = Math.abs(dy) - Math.abs(dx);
    if (dx * dx + dy * dy === 1) {
      bites++;
      continue;
    }
    const across = dx > 0 ? 1 : dx < 0 ? -1 : 0;
    const along = dy > 0 ? 64 : dy < 0 ? -64 : 0;
    const first = lead > 0 || (lead === 0 && dy < 0) ? along : across;
    // In line with the robot there is no second choice: it is 0, the cockroach's own cell.
    const step = taken[spot + first] ? across + along - first : first;
    if (taken[spot + step]) continue;
    taken[spot] = 0;
    taken[spot + step] = 1;
    roaches[age] += step;
  }
  for (const roach of roaches) taken[roach & SPOT] = 0;
  return bites;
}
