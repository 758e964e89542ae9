import type { Budget } from '../solver/budget.ts';
import { BIT_COUNT, type Knowledge, lowestBit, UNKNOWN } from '../solver/knowledge.ts';
import { writeMineChances } from '../solver/path-counts.ts';
import { countLayouts, type LayoutCounts } from './layout-counts.ts';

const MAX_CORNER_CELLS = 6;

/** What all the nodes of one search share. */
interface SearchContext {
  readonly knowledge: Knowledge;
  readonly budget: Budget;
  readonly cornerCells: readonly number[];
  /** One reusable buffer of mine chances for each depth. */
  readonly chanceBuffers: Float64Array[];
  /** All zero between uses. */
  readonly scratch: Int8Array;
}

/**
 * A real or hypothetical position in the search, with its exact chances. Valid until the next node at its depth is
 * made.
 */
export class SearchNode {
  readonly knowledge: Knowledge;
  readonly budget: Budget;
  /**
   * The root's interior cells with the fewest unknown neighbours, usually corners. They are the likeliest to show a
   * 0.
   */
  readonly cornerCells: readonly number[];
  /** Scratch space by padded index, to be left all zero. */
  readonly scratch: Int8Array;
  readonly layoutCounts: LayoutCounts;
  readonly #context: SearchContext;
  readonly depth: number;
  readonly #chances: Float64Array;
  readonly #interiorChance: number;

  /** Undefined if the work runs out. */
  static root(knowledge: Knowledge, budget: Budget): SearchNode | undefined {
    const layoutCounts = countLayouts(knowledge, budget);
    const scratch = new Int8Array(knowledge.state.length);
    return (
      layoutCounts &&
      new SearchNode(
        { knowledge, budget, cornerCells: findCornerCells(knowledge), chanceBuffers: [], scratch },
        layoutCounts,
        0,
      )
    );
  }

  private constructor(context: SearchContext, layoutCounts: LayoutCounts, depth: number) {
    this.knowledge = context.knowledge;
    this.budget = context.budget;
    this.cornerCells = context.cornerCells;
    this.scratch = context.scratch;
    this.layoutCounts = layoutCounts;
    this.#context = context;
    this.depth = depth;
    if (depth === context.chanceBuffers.length)
      context.chanceBuffers.push(new Float64Array(context.scratch.length));
    this.#chances = context.chanceBuffers[depth];
    const { regionCounts, distribution } = layoutCounts;
    this.#interiorChance = distribution.interiorChance;
    for (let i = 0; i < regionCounts.length; i++)
      writeMineChances(regionCounts[i], distribution.countChances[i], this.#chances);
  }

  /** The node for whatever is currently assumed in `knowledge`. */
  child(layoutCounts: LayoutCounts): SearchNode {
    return new SearchNode(this.#context, layoutCounts, this.depth + 1);
  }

  /** The chance of a mine in an unknown cell. */
  risk(index: number): number {
    return this.knowledge.cluesAround[index] ? this.#chances[index] : this.#interiorChance;
  }

  /** The unknown cells that touch a clue. */
  frontier(): number[] {
    const indices: number[] = [];
    for (const { paths } of this.layoutCounts.regionCounts) {
      for (const box of paths.boxes) for (const index of box.indices) indices.push(index);
    }
    return indices;
  }

  /** The frontier, the cells beside it and the corner cells. Other cells are all alike, and no better than these. */
  candidateIndices(): number[] {
    const { state, offsets, unknownAround, cluesAround } = this.knowledge;
    const { scratch } = this;
    const indices = this.frontier();
    const frontier = indices.length;
    for (let i = 0; i < frontier; i++) {
      for (let mask = unknownAround[indices[i]]; mask; mask &= mask - 1) {
        const index = indices[i] + offsets[lowestBit(mask)];
        if (cluesAround[index] || scratch[index]) continue;
        scratch[index] = 1;
        indices.push(index);
      }
    }
    for (const index of this.cornerCells)
      if (state[index] === UNKNOWN && !cluesAround[index] && !scratch[index]) indices.push(index);
    for (let i = frontier; i < indices.length; i++) scratch[indices[i]] = 0;
    return indices;
  }
}

function findCornerCells({ state, cluesAround, unknownAround }: Knowledge): number[] {
  const cornerCells: number[] = [];
  let limit = 9;
  for (let index = 0; index < state.length; index++) {
    if (state[index] !== UNKNOWN) continue;
    const around = BIT_COUNT[unknownAround[index]];
    if (around >= limit || around === 0 || cluesAround[index]) continue;
    let place = Math.min(cornerCells.length, MAX_CORNER_CELLS - 1);
    for (; place > 0 && BIT_COUNT[unknownAround[cornerCells[place - 1]]] > around; place--)
      cornerCells[place] = cornerCells[place - 1];
    cornerCells[place] = index;
    if (cornerCells.length === MAX_CORNER_CELLS)
      limit = BIT_COUNT[unknownAround[cornerCells[MAX_CORNER_CELLS - 1]]];
  }
  return cornerCells;
}
