import type { Analysis } from '../solver/analyse.ts';

/** Chances closer than this are equal but for rounding. */
export const TIE = 1e-9;

/** The first of the covered cells that are least likely to hold a mine, or -1 if all are mines. */
export function safestCell({ probability, safe }: Analysis): number {
  if (safe.length > 0) return safe[0];
  let safest = -1;
  let least = Infinity;
  for (let cell = 0; cell < probability.length; cell++) {
    const chance = probability[cell];
    if (chance > 0 && chance < 1 && chance < least - TIE) {
      safest = cell;
      least = chance;
    }
  }
  return safest;
}
