import { diagramOf } from './diagram.ts';
import { estimate } from './estimate.ts';
import { type Knowledge, MINE, UNKNOWN } from './knowledge.ts';
import { divide, divisionWork, fitLogOdds, sharesAt } from './mine-count.ts';
import { type Region, regionsOf } from './region.ts';
import { chanceOf, pathsOf, spread, type Tally, tallyOf } from './tally.ts';

/** The chances of a whole board. */
interface Survey {
  /** The chance of a mine, by spot. */
  readonly chances: Float64Array;
  readonly exact: boolean;
}

/** No layout fits: these clues clash, or else the unknown cells hold from `min` to `max` mines. */
type Impossible = { readonly clash: readonly number[] } | { readonly min: number; readonly max: number };

/** Counts all layouts that fit what is known. Single clues must have been propagated. */
export function survey(knowledge: Knowledge, work: number): Survey | Impossible {
  const budget = { work };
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
    const paths = diagram === 'over-budget' ? undefined : pathsOf(diagram, budget);
    if (!paths) {
      uncounted.push(region);
      continue;
    }
    const tally = tallyOf(paths, 0);
    tallies.push(tally);
    interior -= paths.cells;
    min += tally.fewest;
    max += paths.most[0];
  }
  max += interior;
  if (minesLeft < min || minesLeft > max) return { min, max };

  const chances = new Float64Array(state.length);
  const fill = (interiorChance: number): void => {
    for (let spot = 0; spot < state.length; spot++) {
      if (state[spot] === UNKNOWN) chances[spot] = interiorChance;
      else if (state[spot] === MINE) chances[spot] = 1;
    }
  };
  if (uncounted.length === 0 && divisionWork(tallies) <= budget.work) {
    const division = divide(tallies, interior, minesLeft);
    if (!division) return { min, max };
    fill(division.interior);
    for (let i = 0; i < tallies.length; i++) spread(tallies[i], division.shares[i], chances);
    return { chances, exact: true };
  }

  // Regions are nearly independent when they are many or large. The mine count proves nothing this way.
  const logOdds = fitLogOdds(tallies, interior, minesLeft);
  fill(chanceOf(Math.exp(logOdds), 1));
  for (const tally of tallies) spread(tally, sharesAt(tally, logOdds), chances);
  const clash = estimate(knowledge, uncounted, logOdds, chances, { work: work / 2 });
  return clash ? { clash } : { chances, exact: false };
}
