import type { Budget } from '../solver/budget.ts';
import { countRegion } from '../solver/count-region.ts';
import { buildDiagram } from '../solver/decision-diagram.ts';
import { BIT_COUNT, CLUE, type Knowledge, lowestBit, MINE, SAFE } from '../solver/knowledge.ts';
import { distributeMines, distributionWork, type MineDistribution } from '../solver/mine-distribution.ts';
import { countPaths, countsFromStart, type PathCounts, type RegionCounts } from '../solver/path-counts.ts';
import { findRegions } from '../solver/region.ts';

/** Exact layout counts, kept by region so that a hypothetical move recounts only the regions that it touches. */
export interface LayoutCounts {
  readonly regionCounts: readonly RegionCounts[];
  /** How many unknown cells touch no clue. */
  readonly interior: number;
  readonly distribution: MineDistribution;
}

/** One number that a cell could show. */
export interface NumberOutcome {
  /** The mines among the cell's unknown neighbours. */
  readonly mines: number;
  /** The chance that the cell is safe and shows this. */
  readonly chance: number;
  readonly layoutCounts: LayoutCounts;
}

/** Undefined if the work runs out. */
export function countLayouts(knowledge: Knowledge, budget: Budget): LayoutCounts | undefined {
  const regionCounts: RegionCounts[] = [];
  return recount(knowledge, knowledge.activeClues(), regionCounts, budget)
    ? combine(knowledge, regionCounts, budget)
    : undefined;
}

/** The chance that all of `mined` are mines and all of `clear` are safe. */
export function jointChance(
  knowledge: Knowledge,
  layoutCounts: LayoutCounts,
  mined: readonly number[],
  clear: readonly number[],
  budget: Budget,
): number {
  const indices = [...mined, ...clear];
  const { regionCounts, clues } = splitAffected(knowledge, layoutCounts, indices);
  for (const index of mined) knowledge.assume(index, MINE);
  for (const index of clear) knowledge.assume(index, SAFE);
  const { need, unknownAround } = knowledge;
  const fits = clues.every((clue) => need[clue] >= 0 && need[clue] <= BIT_COUNT[unknownAround[clue]]);
  const after =
    fits && recount(knowledge, clues, regionCounts, budget) && combine(knowledge, regionCounts, budget);
  for (const index of indices) knowledge.retract(index);
  return after ? Math.exp(after.distribution.logLayouts - layoutCounts.distribution.logLayouts) : 0;
}

/**
 * Assumes that a cell is opened safely, and visits each number that it could show until `visit` returns false. During
 * a visit `knowledge` holds that number. If the budget runs out, some outcomes are skipped.
 */
export function visitOutcomes(
  knowledge: Knowledge,
  layoutCounts: LayoutCounts,
  index: number,
  budget: Budget,
  visit: (outcome: NumberOutcome) => boolean,
): void {
  const { need, offsets, unknownAround } = knowledge;
  const indices = [index];
  for (let mask = unknownAround[index]; mask; mask &= mask - 1)
    indices.push(index + offsets[lowestBit(mask)]);
  const { regionCounts, clues } = splitAffected(knowledge, layoutCounts, indices);
  const needBefore = need[index];
  knowledge.assume(index, CLUE);
  clues.unshift(index);
  let openedPaths: PathCounts | undefined;
  let counted = true;
  for (const region of findRegions(knowledge, clues)) {
    const freeFirstClue = region.clues[0] === index;
    const diagram = buildDiagram(knowledge, region, budget, freeFirstClue);
    const paths = typeof diagram === 'string' ? undefined : countPaths(diagram, budget);
    if (!paths) counted = false;
    else if (freeFirstClue) openedPaths = paths;
    else regionCounts.push(countsFromStart(paths, 0));
  }
  for (let mines = 0; counted && mines < indices.length; mines++) {
    if (openedPaths && openedPaths.most[mines] < 0) continue;
    const after = combine(
      knowledge,
      openedPaths ? [...regionCounts, countsFromStart(openedPaths, mines)] : regionCounts,
      budget,
    );
    if (!after) continue;
    need[index] = mines;
    const chance = Math.exp(after.distribution.logLayouts - layoutCounts.distribution.logLayouts);
    if (!visit({ mines, chance, layoutCounts: after })) break;
  }
  need[index] = needBefore;
  knowledge.retract(index);
}

/** The counts of the regions that hold none of these cells, and the clues of the regions that need recounting. */
function splitAffected(
  { offsets, cluesAround }: Knowledge,
  layoutCounts: LayoutCounts,
  indices: readonly number[],
): { regionCounts: RegionCounts[]; clues: number[] } {
  const regionCounts: RegionCounts[] = [];
  const clues: number[] = [];
  for (const counts of layoutCounts.regionCounts) {
    const own = counts.paths.clues;
    let touched = false;
    for (const index of indices)
      touched ||= cluesAround[index] !== 0 && own.includes(index + offsets[lowestBit(cluesAround[index])]);
    if (!touched) regionCounts.push(counts);
    else for (const clue of own) clues.push(clue);
  }
  return { regionCounts, clues };
}

function recount(
  knowledge: Knowledge,
  clues: readonly number[],
  regionCounts: RegionCounts[],
  budget: Budget,
): boolean {
  for (const region of findRegions(knowledge, clues)) {
    const counts = countRegion(knowledge, region, budget);
    if (typeof counts !== 'object') return false;
    regionCounts.push(counts);
  }
  return true;
}

function combine(
  { unknown, minesLeft }: Knowledge,
  regionCounts: readonly RegionCounts[],
  budget: Budget,
): LayoutCounts | undefined {
  let interior = unknown;
  for (const { paths } of regionCounts) {
    interior -= paths.cells;
    // Charges in advance for `writeMineChances`.
    budget.work -= paths.edges.length + 3 * paths.ways.length;
  }
  budget.work -= distributionWork(regionCounts);
  const distribution = budget.work > 0 ? distributeMines(regionCounts, interior, minesLeft) : undefined;
  return distribution && { regionCounts, interior, distribution };
}
