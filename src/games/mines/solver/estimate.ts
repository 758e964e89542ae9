import type { Budget } from './budget.ts';
import { countRegion } from './count-region.ts';
import { BIT_COUNT, type Knowledge, lowestBit } from './knowledge.ts';
import { countChancesAt } from './mine-distribution.ts';
import { mineChance, writeMineChances } from './path-counts.ts';
import { findRegions, type Outline } from './region.ts';

const TILE = 6;
const MARGIN = 2;

/**
 * Estimates chances in regions too hard to count, tile by tile, from the clues in and near each tile. A proof from a
 * subset of the clues is still a proof, so 0 and 1 stay certain. Returns clues that clash, if it finds any.
 */
export function estimate(
  knowledge: Knowledge,
  regions: readonly Outline[],
  logOdds: number,
  chances: Float64Array,
  budget: Budget,
): number[] | undefined {
  const stride = knowledge.width + 2;
  const tiles = new Map<number, number[]>();
  for (const { indices } of regions) {
    for (const index of indices) {
      chances[index] = pooledChance(knowledge, index);
      const corner = index - ((index % stride) % TILE) - (Math.floor(index / stride) % TILE) * stride;
      if (tiles.get(corner)?.push(index) === undefined) tiles.set(corner, [index]);
    }
  }
  const local = new Float64Array(chances.length);
  for (const [corner, indices] of tiles) {
    for (const region of findRegions(
      knowledge,
      knowledge.activeCluesNear(corner, MARGIN, TILE - 1 + MARGIN),
    )) {
      const counts = countRegion(knowledge, region, budget);
      if (counts === 'clash') return region.clues;
      if (!counts) return undefined;
      writeMineChances(counts, countChancesAt(counts, logOdds), local);
    }
    for (const index of indices) chances[index] = local[index];
  }
  return undefined;
}

/** The fallback when even tiles cost too much: the mean density of mines around the cell's clues. */
function pooledChance({ offsets, need, unknownAround, cluesAround }: Knowledge, index: number): number {
  let mined = 0;
  let clear = 0;
  for (let mask = cluesAround[index]; mask; mask &= mask - 1) {
    const clue = index + offsets[lowestBit(mask)];
    mined += need[clue];
    clear += BIT_COUNT[unknownAround[clue]] - need[clue];
  }
  return mineChance(mined, clear);
}
