import type { Budget } from '../solver/budget.ts';
import { diagramOf } from '../solver/diagram.ts';
import { BIT_COUNT, CLUE, type Knowledge, lowestBit, MINE, SAFE } from '../solver/knowledge.ts';
import { type Division, divide, divisionWork } from '../solver/mine-count.ts';
import { regionsOf } from '../solver/region.ts';
import { type Paths, pathsOf, type Tally, tallyOf } from '../solver/tally.ts';

/** An exact count of a board's layouts, in a form from which "what if" costs only the regions that it touches. */
export interface Census {
  readonly tallies: readonly Tally[];
  /** How many unknown cells touch no clue. */
  readonly interior: number;
  readonly division: Division;
}

/** One number that a cell could show. */
export interface Outcome {
  /** The mines among the cell's unknown neighbours. */
  readonly mines: number;
  /** The chance that the cell is safe and shows this. */
  readonly chance: number;
  readonly census: Census;
}

/** Undefined if the work runs out. */
export function censusOf(knowledge: Knowledge, budget: Budget): Census | undefined {
  const tallies: Tally[] = [];
  return recount(knowledge, knowledge.liveClues(), tallies, budget)
    ? combine(knowledge, tallies, budget)
    : undefined;
}

/** The chance that all of `mined` are mines and all of `clear` are safe. */
export function chanceThat(
  knowledge: Knowledge,
  census: Census,
  mined: readonly number[],
  clear: readonly number[],
  budget: Budget,
): number {
  const spots = [...mined, ...clear];
  const { tallies, clues } = setApart(knowledge, census, spots);
  for (const spot of mined) knowledge.suppose(spot, MINE);
  for (const spot of clear) knowledge.suppose(spot, SAFE);
  const { need, unknownAround } = knowledge;
  const fits = clues.every((clue) => need[clue] >= 0 && need[clue] <= BIT_COUNT[unknownAround[clue]]);
  const after = fits && recount(knowledge, clues, tallies, budget) && combine(knowledge, tallies, budget);
  for (const spot of spots) knowledge.retract(spot);
  return after ? Math.exp(after.division.logLayouts - census.division.logLayouts) : 0;
}

/**
 * Supposes open a cell that may be safe, and visits each number that it could show until `visit` returns false. During a visit
 * `knowledge` holds that number. If the work runs out, outcomes are missing.
 */
export function visitOutcomes(
  knowledge: Knowledge,
  census: Census,
  spot: number,
  budget: Budget,
  visit: (outcome: Outcome) => boolean,
): void {
  const { need, steps, unknownAround } = knowledge;
  const spots = [spot];
  for (let mask = unknownAround[spot]; mask; mask &= mask - 1) spots.push(spot + steps[lowestBit(mask)]);
  const { tallies, clues } = setApart(knowledge, census, spots);
  const needBefore = need[spot];
  knowledge.suppose(spot, CLUE);
  clues.unshift(spot);
  let probed: Paths | undefined;
  let counted = true;
  for (const region of regionsOf(knowledge, clues)) {
    const probing = region.clues[0] === spot;
    const diagram = diagramOf(knowledge, region, budget, probing);
    const paths = typeof diagram === 'string' ? undefined : pathsOf(diagram, budget);
    if (!paths) counted = false;
    else if (probing) probed = paths;
    else tallies.push(tallyOf(paths, 0));
  }
  for (let mines = 0; counted && mines < spots.length; mines++) {
    if (probed && probed.most[mines] < 0) continue;
    const after = combine(knowledge, probed ? [...tallies, tallyOf(probed, mines)] : tallies, budget);
    if (!after) continue;
    need[spot] = mines;
    const chance = Math.exp(after.division.logLayouts - census.division.logLayouts);
    if (!visit({ mines, chance, census: after })) break;
  }
  need[spot] = needBefore;
  knowledge.retract(spot);
}

/** The tallies of the regions that hold none of these cells, and the clues of those that do. */
function setApart(
  { steps, cluesAround }: Knowledge,
  census: Census,
  spots: readonly number[],
): { tallies: Tally[]; clues: number[] } {
  const tallies: Tally[] = [];
  const clues: number[] = [];
  for (const tally of census.tallies) {
    const own = tally.paths.clues;
    let touched = false;
    for (const spot of spots)
      touched ||= cluesAround[spot] !== 0 && own.includes(spot + steps[lowestBit(cluesAround[spot])]);
    if (!touched) tallies.push(tally);
    else for (const clue of own) clues.push(clue);
  }
  return { tallies, clues };
}

function recount(knowledge: Knowledge, clues: readonly number[], tallies: Tally[], budget: Budget): boolean {
  for (const region of regionsOf(knowledge, clues)) {
    const diagram = diagramOf(knowledge, region, budget);
    const paths = typeof diagram === 'string' ? undefined : pathsOf(diagram, budget);
    if (!paths) return false;
    tallies.push(tallyOf(paths, 0));
  }
  return true;
}

function combine(
  { unknown, minesLeft }: Knowledge,
  tallies: readonly Tally[],
  budget: Budget,
): Census | undefined {
  let interior = unknown;
  for (const { paths } of tallies) {
    interior -= paths.cells;
    // Pays in advance for spreading the chances.
    budget.work -= paths.edges.length + 3 * paths.ways.length;
  }
  budget.work -= divisionWork(tallies);
  const division = budget.work > 0 ? divide(tallies, interior, minesLeft) : undefined;
  return division && { tallies, interior, division };
}
