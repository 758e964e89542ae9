import { type Knowledge, lowestBit } from '../solver/knowledge.ts';

/** `unknown` means that the work budget ran out first. */
export type SearchResult = 'fits' | 'impossible' | 'unknown';

/** Keeps the search within the call stack. */
const MAX_CHANGES = 1000;

/**
 * One layout of mines on the unknown cells, and a backtracking search for similar ones. The search flips a cell, then
 * flips others to satisfy the clues that this violates. It is complete, yet its cost depends only on the area that it
 * changes, not on the board's size. It ignores the total mine count.
 */
export class LayoutSearch {
  /** 1 for a mine, by padded index. */
  readonly mine: Uint8Array;
  /** For a clue, how many more mines lie on its unknown cells than it needs. */
  readonly surplus: Int8Array;
  /** 1 for a clue that need not be met. */
  readonly ignored: Uint8Array;
  /** 1 for a cell that the search must leave as it is. */
  readonly fixed: Uint8Array;
  /** The cells that the last search changed, if it found a fit. */
  readonly changed: number[] = [];
  /** The remaining work budget, counted in clues examined. */
  work = 0;
  readonly #knowledge: Knowledge;
  readonly #violated: number[] = [];

  /** Assumes that `mine` satisfies every clue. If it does not, the caller must set `surplus`. */
  constructor(knowledge: Knowledge, mine: Uint8Array) {
    this.#knowledge = knowledge;
    this.mine = mine;
    this.surplus = new Int8Array(mine.length);
    this.ignored = new Uint8Array(mine.length);
    this.fixed = new Uint8Array(mine.length);
  }

  /** Searches for a layout in which this cell is flipped. Changes nothing unless it finds one. */
  tryFlip(index: number): SearchResult {
    this.changed.length = 0;
    const result = this.#flipAndSatisfy(index);
    this.fixed[index] = 0;
    return result;
  }

  /** Searches for a layout that also satisfies an ignored clue. On success the clue is no longer ignored. */
  enforce(clue: number): SearchResult {
    this.changed.length = 0;
    this.ignored[clue] = 0;
    this.#violated.push(clue);
    const result = this.#satisfyClues();
    this.#violated.pop();
    this.ignored[clue] = Number(result !== 'fits');
    return result;
  }

  /** Undoes the changes of the last search. */
  restore(): void {
    for (const index of this.changed) this.#flip(index);
  }

  /** Leaves the cell fixed: the caller releases it. */
  #flipAndSatisfy(index: number): SearchResult {
    const { offsets, cluesAround } = this.#knowledge;
    const violated = this.#violated;
    const before = violated.length;
    this.fixed[index] = 1;
    this.#flip(index);
    this.changed.push(index);
    for (let mask = cluesAround[index]; mask; mask &= mask - 1)
      violated.push(index + offsets[lowestBit(mask)]);
    const result = this.#satisfyClues();
    while (violated.length > before) violated.pop();
    if (result !== 'fits') {
      this.#flip(index);
      this.changed.pop();
    }
    return result;
  }

  /** Picks the most constrained violated clue, and tries flipping each cell that would help to satisfy it. */
  #satisfyClues(): SearchResult {
    const { offsets, unknownAround } = this.#knowledge;
    const { mine, surplus, ignored, fixed } = this;
    const violated = this.#violated;
    this.work -= violated.length;
    if (this.work < 0 || this.changed.length > MAX_CHANGES) return 'unknown';
    let tightest = 0;
    let choices = 0;
    let leastSlack = 9;
    for (let i = violated.length - 1; i >= 0; i--) {
      const clue = violated[i];
      if (surplus[clue] === 0 || ignored[clue]) continue;
      const helpful = surplus[clue] > 0 ? 1 : 0;
      let options = 0;
      let slack = -Math.abs(surplus[clue]);
      for (let mask = unknownAround[clue]; mask; mask &= mask - 1) {
        const index = clue + offsets[lowestBit(mask)];
        if (fixed[index] || mine[index] !== helpful) continue;
        options |= mask & -mask;
        slack++;
      }
      if (slack < 0) return 'impossible';
      if (slack >= leastSlack) continue;
      tightest = clue;
      choices = options;
      leastSlack = slack;
    }
    if (choices === 0) return 'fits';

    // A cell whose flip failed stays fixed while the others are tried, so no layout is visited twice.
    let result: SearchResult = 'impossible';
    for (
      let mask = choices, left = leastSlack;
      left >= 0 && result === 'impossible';
      mask &= mask - 1, left--
    )
      result = this.#flipAndSatisfy(tightest + offsets[lowestBit(mask)]);
    for (let mask = choices; mask; mask &= mask - 1) fixed[tightest + offsets[lowestBit(mask)]] = 0;
    return result;
  }

  #flip(index: number): void {
    const { offsets, cluesAround } = this.#knowledge;
    this.mine[index] ^= 1;
    const gain = this.mine[index] ? 1 : -1;
    for (let mask = cluesAround[index]; mask; mask &= mask - 1)
      this.surplus[index + offsets[lowestBit(mask)]] += gain;
  }
}
