// How cockroaches move. The rules, the previews and the planners of both modes all use this.
import { CELL_MASK, packedSquaredDistance } from './packed.ts';

/** 1 for each packed cell that a cockroach cannot enter. Callers must clear the cells that they mark. */
export const taken = new Uint8Array(CELL_MASK + 1);

/**
 * The free side neighbour nearest to `goal` that is nearer than `cell`, or else `cell`. On a tie it is the lower y,
 * then the lower x. A nearer cell is never off the field.
 */
function nextCell(cell: number, goal: number): number {
  const dx = (goal & 63) - (cell & 63);
  const dy = (goal >> 6) - (cell >> 6);
  const yLead = Math.abs(dy) - Math.abs(dx);
  const stepX = dx > 0 ? 1 : dx < 0 ? -1 : 0;
  const stepY = dy > 0 ? 64 : dy < 0 ? -64 : 0;
  const first = yLead > 0 || (yLead === 0 && dy < 0) ? stepY : stepX;
  // In line with the goal there is no second choice: it is 0, the cockroach's own cell.
  const step = taken[cell + first] ? stepX + stepY - first : first;
  return taken[cell + step] ? cell : cell + step;
}

/** Takes that step in `taken`, and returns where it ends. */
export function stepTowards(cell: number, goal: number): number {
  const to = nextCell(cell, goal);
  taken[cell] = 0;
  taken[to] = 1;
  return to;
}

/** Lets the endless mode's packed cockroaches act, oldest first and in place. Returns how many bite. */
export function moveRoaches(roaches: number[], robot: number): number {
  for (const roach of roaches) taken[roach & CELL_MASK] = 1;
  let bites = 0;
  for (let age = 0; age < roaches.length; age++) {
    const cell = roaches[age] & CELL_MASK;
    if (packedSquaredDistance(cell, robot) === 1) bites++;
    else roaches[age] += stepTowards(cell, robot) - cell;
  }
  for (const roach of roaches) taken[roach & CELL_MASK] = 0;
  return bites;
}
