import type { Budget } from './budget.ts';
import { diagramOf } from './diagram.ts';
import { BIT_COUNT, type Knowledge, lowestBit } from './knowledge.ts';
import { sharesAt } from './mine-count.ts';
import { type Region, regionsOf } from './region.ts';
import { chanceOf, pathsOf, spread, tallyOf } from './tally.ts';

const TILE = 6;
const MARGIN = 2;

/**
 * Estimates chances in regions too hard to count, tile by tile, from the clues in and near each tile. What some
 * clues prove holds for all of them, so 0 and 1 are still certain. Returns clues that clash, if it meets any.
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
    for (const { spots } of region.boxes) {
      for (const spot of spots) {
        chances[spot] = pooledChance(knowledge, spot);
        const corner = spot - ((spot % stride) % TILE) - (Math.floor(spot / stride) % TILE) * stride;
        if (tiles.get(corner)?.push(spot) === undefined) tiles.set(corner, [spot]);
      }
    }
  }
  const local = new Float64Array(chances.length);
  for (const [corner, spots] of tiles) {
    for (const region of regionsOf(knowledge, cluesNear(knowledge, corner))) {
      const diagram = diagramOf(knowledge, region, budget);
      if (diagram === 'clash') return region.clues;
      const paths = diagram === 'over-budget' ? undefined : pathsOf(diagram, budget);
      if (!paths) return undefined;
      const tally = tallyOf(paths, 0);
      spread(tally, sharesAt(tally, logOdds), local);
    }
    for (const spot of spots) chances[spot] = local[spot];
  }
  return undefined;
}

/** The crudest estimate, for when even the tiles are too much work: the density that the cell's clues see. */
function pooledChance({ steps, need, unknownAround, cluesAround }: Knowledge, spot: number): number {
  let mined = 0;
  let clear = 0;
  for (let mask = cluesAround[spot]; mask; mask &= mask - 1) {
    const clue = spot + steps[lowestBit(mask)];
    mined += need[clue];
    clear += BIT_COUNT[unknownAround[clue]] - need[clue];
  }
  return chanceOf(mined, clear);
}

function cluesNear(knowledge: Knowledge, corner: number): number[] {
  const stride = knowledge.width + 2;
  const left = corner % stride;
  const top = Math.floor(corner / stride);
  const clues: number[] = [];
  for (let y = Math.max(top - MARGIN, 1); y < Math.min(top + TILE + MARGIN, knowledge.height + 1); y++) {
    for (let x = Math.max(left - MARGIN, 1); x < Math.min(left + TILE + MARGIN, stride - 1); x++) {
      if (knowledge.isLive(y * stride + x)) clues.push(y * stride + x);
    }
  }
  return clues;
}
