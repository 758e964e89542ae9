import type { Budget } from '../solver/budget.ts';
import { type Knowledge, lowestBit } from '../solver/knowledge.ts';

const MINED = 9;
const MINED_BIT = 1 << MINED;
/** A cell's entry in a list of moves is its mine count above its index, so that sorting puts the safest first. */
const CELL_BITS = 12;
const CELL_MASK = (1 << CELL_BITS) - 1;
const NODE_WORK = 60;

/**
 * Exhaustive search, with branch and bound and a transposition table, for the play that wins the most of a list of
 * layouts. A search state is the subset of layouts that still fit, stored as a range of `#order`. Opening a cell
 * partitions that range by the number shown.
 */
export class Endgame {
  readonly #indices: readonly number[];
  readonly #count: number;
  /** `#shows[cell * count + layout]`: the mines around the cell, or `MINED`. */
  readonly #shows: Uint8Array;
  readonly #order: Int32Array;
  readonly #spare: Int32Array;
  /** Zobrist-style hashing: two random words per layout, summed to give a subset's key. */
  readonly #hashKeys: Int32Array;
  /** The transposition table: twice the wins of a subset, plus 1 if that is only an upper bound. */
  readonly #transpositions = new Map<number, number>();
  /** A stack of the lists of moves, and of the group boundaries, of the positions being searched. */
  #stack = new Int32Array(4096);
  readonly #budget: Budget;

  constructor(
    { offsets, state, unknownAround }: Knowledge,
    indices: readonly number[],
    layouts: readonly (readonly number[])[],
    budget: Budget,
  ) {
    const count = layouts.length;
    const cellAt = new Int16Array(state.length);
    indices.forEach((index, cell) => {
      cellAt[index] = cell;
    });
    const shows = new Uint8Array(indices.length * count);
    this.#order = new Int32Array(count);
    this.#hashKeys = new Int32Array(2 * count);
    for (let layout = 0; layout < count; layout++) {
      for (const mine of layouts[layout]) {
        for (let mask = unknownAround[mine]; mask; mask &= mask - 1)
          shows[cellAt[mine + offsets[lowestBit(mask)]] * count + layout]++;
      }
      for (const mine of layouts[layout]) shows[cellAt[mine] * count + layout] = MINED;
      this.#order[layout] = layout;
    }
    for (let i = 0, hash = 1; i < 2 * count; i++) {
      hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + 0x297a2d39;
      this.#hashKeys[i] = hash ^ (hash >>> 13);
    }
    this.#indices = indices;
    this.#count = count;
    this.#shows = shows;
    this.#spare = new Int32Array(count);
    this.#budget = budget;
  }

  /** The guess that wins the most layouts, or undefined if the work runs out. */
  best(): { index: number; wins: number } | undefined {
    const cells = this.#indices.length;
    for (let cell = 0; cell < cells; cell++) this.#stack[cell] = cell;
    const top = this.#listMoves(0, this.#count, 0, cells, true);
    // If no cell gives information, every way of playing wins exactly one layout.
    let best = { index: this.#indices[0], wins: top === cells ? 1 : 0 };
    for (let move = cells; move < top; move++) {
      const entry = this.#stack[move];
      const wins = this.#open(entry, 0, this.#count, cells, top, best.wins);
      if (wins > best.wins) best = { index: this.#indices[entry & CELL_MASK], wins };
    }
    return this.#budget.work < 0 ? undefined : best;
  }

  /** Whether opening a cell wins at least so many layouts. Undefined if the work runs out. */
  reaches(index: number, wins: number): boolean | undefined {
    const cells = this.#indices.length;
    for (let cell = 0; cell < cells; cell++) this.#stack[cell] = cell;
    const found = this.#open(this.#indices.indexOf(index), 0, this.#count, 0, cells, wins - 1);
    return this.#budget.work < 0 ? undefined : found >= wins;
  }

  /** How many of the layouts `from`..`to` can be won. A result at or below `floor` is only an upper bound. */
  #wins(from: number, to: number, moves: number, top: number, floor: number): number {
    const size = to - from;
    if (size === 1 || size <= floor || this.#budget.work < 0) return size;
    let high = 0;
    let low = 0;
    for (let i = from; i < to; i++) {
      high = (high + this.#hashKeys[2 * this.#order[i]]) | 0;
      low = (low + this.#hashKeys[2 * this.#order[i] + 1]) | 0;
    }
    const key = high * 2 ** 21 + (low >>> 11);
    const known = size > 3 ? this.#transpositions.get(key) : undefined;
    if (known !== undefined && (known % 2 === 0 || known >> 1 <= floor)) return known >> 1;

    const end = this.#listMoves(from, to, moves, top, false);
    let best = 1;
    for (let move = top; move < end; move++) {
      const entry = this.#stack[move];
      const survivors = size - (entry >> CELL_BITS);
      if (survivors <= Math.max(best, floor)) {
        best = Math.max(best, survivors);
        break;
      }
      best = Math.max(best, this.#open(entry, from, to, top, end, Math.max(best, floor)));
      // A safe cell costs nothing, so no other move can do better.
      if (survivors === size) break;
    }
    if (size > 3) this.#transpositions.set(key, 2 * best + (best <= floor ? 1 : 0));
    return best;
  }

  /**
   * Pushes those of the cells at `moves`..`top` that can still show more than one number, the safest first, and
   * returns the new top. Past a safe cell nothing needs sorting, so the rest are passed on unexamined.
   */
  #listMoves(from: number, to: number, moves: number, top: number, examineAll: boolean): number {
    if (this.#stack.length < 2 * top + 32) {
      const grown = new Int32Array(4 * top);
      grown.set(this.#stack);
      this.#stack = grown;
    }
    const stack = this.#stack;
    const shows = this.#shows;
    const order = this.#order;
    let end = top;
    let move = moves;
    while (move < top) {
      const cell = stack[move++] & CELL_MASK;
      const row = cell * this.#count;
      let seen = 0;
      let mined = 0;
      for (let i = from; i < to; i++) {
        const bit = 1 << shows[row + order[i]];
        seen |= bit;
        mined += bit >> MINED;
      }
      seen &= ~MINED_BIT;
      if ((seen & (seen - 1)) === 0) continue;
      const entry = (mined << CELL_BITS) | cell;
      let place = end++;
      for (; place > top && stack[place - 1] > entry; place--) stack[place] = stack[place - 1];
      stack[place] = entry;
      if (mined === 0 && !examineAll) break;
    }
    this.#budget.work -= NODE_WORK + (move - moves) * (to - from + 4);
    while (move < top) stack[end++] = stack[move++];
    return end;
  }

  /** The wins after opening a cell. `floor` works as in `#wins`. */
  #open(entry: number, from: number, to: number, moves: number, top: number, floor: number): number {
    const shows = this.#shows;
    const order = this.#order;
    const spare = this.#spare;
    const row = (entry & CELL_MASK) * this.#count;
    const ends = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    for (let i = from; i < to; i++) {
      spare[i] = order[i];
      ends[shows[row + order[i]]]++;
    }
    let bound = to - from - ends[MINED];
    if (bound <= floor) return bound;
    for (let number = 0, start = from; number <= MINED; number++) {
      const size = ends[number];
      ends[number] = start;
      start += size;
    }
    for (let i = from; i < to; i++) order[ends[shows[row + spare[i]]]++] = spare[i];
    this.#budget.work -= NODE_WORK + 3 * (to - from);
    for (let number = 0, start = from; number < MINED && bound > floor; start = ends[number++]) {
      const size = ends[number] - start;
      if (size > 1) bound += this.#wins(start, ends[number], moves, top, floor - bound + size) - size;
    }
    return bound;
  }
}
