import type { Review, ReviewedMove } from './coach.ts';

const KEY_MOMENTS = 8;
const PAUSES = 3;
/** Gaps under 500 ms are mouse travel, not thinking time. */
const SHORTEST_PAUSE_MS = 500;

/** A review's key moments and longest pauses. `importance` is how much a move mattered, and 0 if not at all. */
export function findHighlights<M extends ReviewedMove>(
  moves: readonly M[],
  importance: (move: M) => number,
): Pick<Review, 'keyMoments' | 'pauses'> {
  const keyMoments = moves
    .map((move, index) => ({ index, weight: importance(move) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, KEY_MOMENTS)
    .map(({ index }) => index)
    .sort((a, b) => a - b);
  const pauses = moves
    .map(({ ms }, move) => ({ move, ms: ms - (moves[move - 1]?.ms ?? ms) }))
    .filter(({ ms }) => ms >= SHORTEST_PAUSE_MS)
    .sort((a, b) => b.ms - a.ms)
    .slice(0, PAUSES);
  return { keyMoments, pauses };
}
