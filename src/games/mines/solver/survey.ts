import { type Budget, diagramOf } from './diagram.ts';
import { BIT_COUNT, type Knowledge, lowestBit, MINE, UNKNOWN } from './knowledge.ts';
import { divide, divideRoughly, divisionWork } from './mine-count.ts';
import { type Region, regionsOf } from './region.ts';
import { chanceOf, spread, type Tally, tallyOf } from './tally.ts';

/** The chances of a whole board. */
export interface Survey {
  /** The chance of a mine, by spot. */
  readonly chances: Float64Array;
  readonly exact: boolean;
}

/** No layout fits: these clues clash, or else the unknown cells hold from `min` to `max` mines. */
export type Impossible =
  { readonly clash: readonly number[] } | { readonly min: number; readonly max: number };

/** Counts all layouts that fit what is known. Single clues must have been propagated. */
export function survey(knowledge: Knowledge, budget: Budget): Survey | Impossible {
  const { state, unknown, minesLeft } = knowledge;
  const tallies: Tally[] = [];
  const uncounted: Region[] = [];
  let interior = unknown;
  let min = 0;
  let max = 0;
  // Small regions first, so that one huge region cannot starve them of work.
  const regions = regionsOf(knowledge, knowledge.liveClues()).sort((a, b) => a.boxes.length - b.boxes.length);
  for (const region of regions) {
    const diagram = budget.work > 0 ? diagramOf(knowledge, region, budget) : 'over-budget';
    if (diagram === 'clash') return { clash: region.clues };
    const tally = diagram === 'over-budget' ? undefined : tallyOf(diagram, budget);
    if (!tally) {
      uncounted.push(region);
      continue;
    }
    tallies.push(tally);
    for (const box of region.boxes) interior -= box.spots.length;
    min += tally.fewest[0];
    max += tally.most[0];
  }
  max += interior;
  if (minesLeft < min || minesLeft > max) return { min, max };

  const exact = uncounted.length === 0 && divisionWork(tallies) <= budget.work;
  const division = (exact ? divide : divideRoughly)(tallies, interior, minesLeft);
  if (!division) return { min, max };
  const chances = new Float64Array(state.length);
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] === UNKNOWN) chances[spot] = division.interior;
    else if (state[spot] === MINE) chances[spot] = 1;
  }
  for (let i = 0; i < tallies.length; i++) spread(tallies[i], division.shares[i], chances);
  for (const region of uncounted) estimate(knowledge, region, chances);
  return { chances, exact };
}

function estimate(
  { steps, need, unknownAround, cluesAround }: Knowledge,
  region: Region,
  chances: Float64Array,
): void {
  for (const spot of region.boxes.flatMap((box) => box.spots)) {
    let mined = 0;
    let clear = 0;
    for (let mask = cluesAround[spot]; mask; mask &= mask - 1) {
      const clue = spot + steps[lowestBit(mask)];
      mined += need[clue];
      clear += BIT_COUNT[unknownAround[clue]] - need[clue];
    }
    chances[spot] = chanceOf(mined, clear);
  }
}
