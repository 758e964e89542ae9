import type { Budget } from './budget.ts';
import { buildDiagram } from './decision-diagram.ts';
import { BIT_COUNT, type Knowledge, lowestBit } from './knowledge.ts';
import { countChancesAt } from './mine-distribution.ts';
import { countPaths, countsFromStart, mineChance, writeMineChances } from './path-counts.ts';
import { findRegions, type Region } from './region.ts';

const TILE = 6;
const MARGIN = 2;

/**
 * Estimates chances in regions too hard to count, tile by tile, from the clues in and near each tile. A proof from a
 * subset of the clues is still a proof, so 0 and 1 stay certain. Returns clues that clash, if it finds any.
 */
export function estimate(
  knowledge: Knowledge,
  regions: readonly Region[],
  logOdds: number,
  chances: Float64Array,
  budget: Budget,
): number[] | undefined {
  const stride = knowledge.width + 2;
  const tiles = new Map<number, number[]>();
  for (const region of regions) {
    for (const { indices } of region.boxes) {
      for (const index of indices) {
        chances[index] = pooledChance(knowledge, index);
        const corner = index - ((index % stride) % TILE) - (Math.floor(index / stride) % TILE) * stride;
        if (tiles.get(corner)?.push(index) === undefined) tiles.set(corner, [index]);
      }
    }
  }
  const local = new Float64Array(chances.length);
  for (const [corner, indices] of tiles) {
    for (const region of findRegions(knowledge, cluesNear(knowledge, corner))) {
      const diagram = buildDiagram(knowledge, region, budget);
      if (diagram === 'clash') return region.clues;
      const paths = diagram === 'over-budget' ? undefined : countPaths(diagram, budget);
      if (!paths) return undefined;
      const counts = countsFromStart(paths, 0);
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

function cluesNear(knowledge: Knowledge, corner: number): number[] {
  const stride = knowledge.width + 2;
  const left = corner % stride;
  const top = Math.floor(corner / stride);
  const clues: number[] = [];
  for (let y = Math.max(top - MARGIN, 1); y < Math.min(top + TILE + MARGIN, knowledge.height + 1); y++) {
    for (let x = Math.max(left - MARGIN, 1); x < Math.min(left + TILE + MARGIN, stride - 1); x++) {
      if (knowledge.isActive(y * stride + x)) clues.push(y * stride + x);
    }
  }
  return clues;
}
