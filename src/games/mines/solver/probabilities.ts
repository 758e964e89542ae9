import type { Budget } from './budget.ts';
import { countRegion } from './count-region.ts';
import { estimate } from './estimate.ts';
import { type Knowledge, MINE, UNKNOWN } from './knowledge.ts';
import { countChancesAt, distributeMines, distributionWork, fitLogOdds } from './mine-distribution.ts';
import { type MineCounts, mineChance, type RegionCounts, writeMineChances } from './path-counts.ts';
import { findOutlines, type Outline, toRegion } from './region.ts';

/** The mine probabilities of a whole position. */
interface Probabilities {
  /** The chance of a mine, by padded index. */
  readonly chances: Float64Array;
  readonly exact: boolean;
}

/** No layout fits: these clues clash, or else the unknown cells hold from `min` to `max` mines. */
type Impossible = { readonly clash: readonly number[] } | { readonly min: number; readonly max: number };

/** A region with more boxes is not tried, since only listing them would fill the memory. */
const MAX_BOXES = 20_000;
/** With more regions, their paths would fill the memory. So they are dropped, and counted again when needed. */
const MANY_REGIONS = 1000;
/** A region that took more work keeps its paths even then: there are few such, and a second copy would cost more. */
const COSTLY_WORK = 2_000_000;

interface Counted extends MineCounts {
  withPaths(): RegionCounts;
}

function countOutline(
  knowledge: Knowledge,
  outline: Outline,
  budget: Budget,
): RegionCounts | 'clash' | undefined {
  if (budget.work <= 0 || outline.boxEnds.length > MAX_BOXES) return undefined;
  return countRegion(knowledge, toRegion(knowledge, outline), budget);
}

function keepPaths(counts: RegionCounts): Counted {
  return { fewest: counts.fewest, ways: counts.ways, withPaths: () => counts };
}

/** `work` is the budget that the region was counted with, so it is counted the same way again. */
function dropPaths(
  { fewest, ways }: MineCounts,
  knowledge: Knowledge,
  outline: Outline,
  work: number,
): Counted {
  return { fewest, ways, withPaths: () => countOutline(knowledge, outline, { work }) as RegionCounts };
}

/** Counts the layouts of each region, and combines the counts into chances. Call `knowledge.propagate` first. */
export function computeProbabilities(knowledge: Knowledge, work: number): Probabilities | Impossible {
  const budget = { work };
  const { state, unknown, minesLeft } = knowledge;
  const regionCounts: Counted[] = [];
  const uncounted: Outline[] = [];
  let interior = unknown;
  let min = 0;
  let max = 0;
  // Small regions first, so that one huge region cannot starve them of work.
  const outlines = findOutlines(knowledge, knowledge.activeClues()).sort(
    (a, b) => a.boxEnds.length - b.boxEnds.length,
  );
  for (const outline of outlines) {
    const before = budget.work;
    const counts = countOutline(knowledge, outline, budget);
    if (counts === 'clash') return { clash: outline.clues };
    if (!counts) {
      uncounted.push(outline);
      continue;
    }
    const isKept = outlines.length <= MANY_REGIONS || before - budget.work > COSTLY_WORK;
    regionCounts.push(isKept ? keepPaths(counts) : dropPaths(counts, knowledge, outline, before));
    interior -= counts.paths.cells;
    min += counts.fewest;
    max += counts.paths.most[0];
  }
  max += interior;
  if (minesLeft < min || minesLeft > max) return { min, max };

  const chances = new Float64Array(state.length);
  const fill = (interiorChance: number): void => {
    for (let index = 0; index < state.length; index++) {
      if (state[index] === UNKNOWN) chances[index] = interiorChance;
      else if (state[index] === MINE) chances[index] = 1;
    }
  };
  if (uncounted.length === 0 && distributionWork(regionCounts) <= budget.work) {
    const distribution = distributeMines(regionCounts, interior, minesLeft);
    if (!distribution) return { min, max };
    fill(distribution.interiorChance);
    for (let i = 0; i < regionCounts.length; i++)
      writeMineChances(regionCounts[i].withPaths(), distribution.countChances[i], chances);
    return { chances, exact: true };
  }

  // Too costly to do exactly. Treat the regions as independent, which is nearly true when they are many or large.
  // The total mine count then proves no cell.
  const logOdds = fitLogOdds(regionCounts, interior, minesLeft);
  fill(mineChance(Math.exp(logOdds), 1));
  for (const counts of regionCounts)
    writeMineChances(counts.withPaths(), countChancesAt(counts, logOdds), chances);
  const clash = estimate(knowledge, uncounted, logOdds, chances, { work: work / 2 });
  return clash ? { clash } : { chances, exact: false };
}
