import { buildDiagram } from './decision-diagram.ts';
import { estimate } from './estimate.ts';
import { type Knowledge, MINE, UNKNOWN } from './knowledge.ts';
import { countChancesAt, distributeMines, distributionWork, fitLogOdds } from './mine-distribution.ts';
import {
  countPaths,
  countsFromStart,
  mineChance,
  type RegionCounts,
  writeMineChances,
} from './path-counts.ts';
import { findRegions, type Region } from './region.ts';

/** The mine probabilities of a whole position. */
interface Probabilities {
  /** The chance of a mine, by padded index. */
  readonly chances: Float64Array;
  readonly exact: boolean;
}

/** No layout fits: these clues clash, or else the unknown cells hold from `min` to `max` mines. */
type Impossible = { readonly clash: readonly number[] } | { readonly min: number; readonly max: number };

/** Counts the layouts of each region, and combines the counts into chances. Call `knowledge.propagate` first. */
export function computeProbabilities(knowledge: Knowledge, work: number): Probabilities | Impossible {
  const budget = { work };
  const { state, unknown, minesLeft } = knowledge;
  const regionCounts: RegionCounts[] = [];
  const uncounted: Region[] = [];
  let interior = unknown;
  let min = 0;
  let max = 0;
  // Small regions first, so that one huge region cannot starve them of work.
  const regions = findRegions(knowledge, knowledge.activeClues()).sort(
    (a, b) => a.boxes.length - b.boxes.length,
  );
  for (const region of regions) {
    const diagram = budget.work > 0 ? buildDiagram(knowledge, region, budget) : 'over-budget';
    if (diagram === 'clash') return { clash: region.clues };
    const paths = diagram === 'over-budget' ? undefined : countPaths(diagram, budget);
    if (!paths) {
      uncounted.push(region);
      continue;
    }
    const counts = countsFromStart(paths, 0);
    regionCounts.push(counts);
    interior -= paths.cells;
    min += counts.fewest;
    max += paths.most[0];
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
      writeMineChances(regionCounts[i], distribution.countChances[i], chances);
    return { chances, exact: true };
  }

  // Too costly to do exactly. Treat the regions as independent, which is nearly true when they are many or large.
  // The total mine count then proves no cell.
  const logOdds = fitLogOdds(regionCounts, interior, minesLeft);
  fill(mineChance(Math.exp(logOdds), 1));
  for (const counts of regionCounts) writeMineChances(counts, countChancesAt(counts, logOdds), chances);
  const clash = estimate(knowledge, uncounted, logOdds, chances, { work: work / 2 });
  return clash ? { clash } : { chances, exact: false };
}
