import { clamp } from '../core/grid.ts';
import type { RungName } from '../games/ladders.ts';
import type { RunConfig } from './arena-run.ts';

/** Some games in a row, for a thread to play with a built-in bot. */
export interface Batch {
  readonly config: RunConfig;
  readonly bot: RungName;
  readonly first: number;
  readonly count: number;
}

/** Batches grow until they take about this long: seldom enough to cost nothing, often enough for a progress bar. */
export const BATCH_MS = 100;
const MAX_BATCH = 2000;

/** The size of the batch after one of `count` games that took `ms`. */
export function nextBatchSize(count: number, ms: number): number {
  return clamp(Math.floor((count * BATCH_MS) / ms), 1, Math.min(4 * count, MAX_BATCH));
}
