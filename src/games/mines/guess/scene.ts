import type { Budget } from '../solver/budget.ts';
import { BIT_COUNT, type Knowledge, lowestBit, UNKNOWN } from '../solver/knowledge.ts';
import { spread } from '../solver/tally.ts';
import { type Census, censusOf } from './census.ts';

const MAX_NOOKS = 6;

/** What a real position shares with all that are supposed from it. */
interface Study {
  readonly knowledge: Knowledge;
  readonly budget: Budget;
  readonly nooks: readonly number[];
  /** Room for the chances of one scene at each depth. */
  readonly rooms: Float64Array[];
  /** All zero between uses. */
  readonly marks: Int8Array;
}

/** A position, real or supposed, with its exact chances. It holds until the next scene at its depth is made. */
export class Scene {
  readonly knowledge: Knowledge;
  readonly budget: Budget;
  /** The real position's interior cells with the fewest unknown neighbours, such as corners: good fresh starts. */
  readonly nooks: readonly number[];
  /** Scratch space by spot, to be left all zero. */
  readonly marks: Int8Array;
  readonly census: Census;
  readonly #study: Study;
  readonly depth: number;
  readonly #chances: Float64Array;
  readonly #interiorChance: number;

  /** Undefined if the work runs out. */
  static of(knowledge: Knowledge, budget: Budget): Scene | undefined {
    const census = censusOf(knowledge, budget);
    const marks = new Int8Array(knowledge.state.length);
    return census && new Scene({ knowledge, budget, nooks: nooksOf(knowledge), rooms: [], marks }, census, 0);
  }

  private constructor(study: Study, census: Census, depth: number) {
    this.knowledge = study.knowledge;
    this.budget = study.budget;
    this.nooks = study.nooks;
    this.marks = study.marks;
    this.census = census;
    this.#study = study;
    this.depth = depth;
    if (depth === study.rooms.length) study.rooms.push(new Float64Array(study.marks.length));
    this.#chances = study.rooms[depth];
    const { tallies, division } = census;
    this.#interiorChance = division.interior;
    for (let i = 0; i < tallies.length; i++) spread(tallies[i], division.shares[i], this.#chances);
  }

  /** The scene of something that is now supposed in `knowledge`. */
  supposing(census: Census): Scene {
    return new Scene(this.#study, census, this.depth + 1);
  }

  /** The chance of a mine in an unknown cell. */
  risk(spot: number): number {
    return this.knowledge.cluesAround[spot] ? this.#chances[spot] : this.#interiorChance;
  }

  /** The unknown cells that touch a clue. */
  frontier(): number[] {
    const spots: number[] = [];
    for (const { paths } of this.census.tallies) {
      for (const box of paths.boxes) for (const spot of box.spots) spots.push(spot);
    }
    return spots;
  }

  /** The frontier, the cells beside it and the nooks. Other cells are all alike, and no better than these. */
  notableSpots(): number[] {
    const { state, steps, unknownAround, cluesAround } = this.knowledge;
    const { marks } = this;
    const spots = this.frontier();
    const frontier = spots.length;
    for (let i = 0; i < frontier; i++) {
      for (let mask = unknownAround[spots[i]]; mask; mask &= mask - 1) {
        const spot = spots[i] + steps[lowestBit(mask)];
        if (cluesAround[spot] || marks[spot]) continue;
        marks[spot] = 1;
        spots.push(spot);
      }
    }
    for (const spot of this.nooks)
      if (state[spot] === UNKNOWN && !cluesAround[spot] && !marks[spot]) spots.push(spot);
    for (let i = frontier; i < spots.length; i++) marks[spots[i]] = 0;
    return spots;
  }
}

function nooksOf({ state, cluesAround, unknownAround }: Knowledge): number[] {
  const nooks: number[] = [];
  let limit = 9;
  for (let spot = 0; spot < state.length; spot++) {
    if (state[spot] !== UNKNOWN) continue;
    const around = BIT_COUNT[unknownAround[spot]];
    if (around >= limit || around === 0 || cluesAround[spot]) continue;
    let place = Math.min(nooks.length, MAX_NOOKS - 1);
    for (; place > 0 && BIT_COUNT[unknownAround[nooks[place - 1]]] > around; place--)
      nooks[place] = nooks[place - 1];
    nooks[place] = spot;
    if (nooks.length === MAX_NOOKS) limit = BIT_COUNT[unknownAround[nooks[MAX_NOOKS - 1]]];
  }
  return nooks;
}
