import type { Budget } from '../solver/budget.ts';
import { type Knowledge, lowestBit } from '../solver/knowledge.ts';

const MINED = 9;
const MINED_BIT = 1 << MINED;
/** A cell's entry in a list of moves is its mine count above its index, so that sorting puts the safest first. */
const INDEX_BITS = 12;
const INDEX_MASK = (1 << INDEX_BITS) - 1;
const NODE_WORK = 60;

/**
 * Perfect play over a list of layouts: how many of them can be won. A position is a subset of the layouts, held
 * as a stretch of `#order`, which opening a cell sorts by the number shown.
 */
export class Endgame {
  readonly #spots: readonly number[];
  readonly #count: number;
  /** `#shows[cell * count + layout]`: the mines around the cell, or `MINED`. */
  readonly #shows: Uint8Array;
  readonly #order: Int32Array;
  readonly #spare: Int32Array;
  /** A random number for each layout. Their sum names a subset. */
  readonly #marks: Int32Array;
  /** Twice the wins of a subset, plus 1 if that is only an upper bound. */
  readonly #solved = new Map<number, number>();
  /** A stack of the lists of moves, and of the group boundaries, of the positions being searched. */
  #stack = new Int32Array(4096);
  readonly #budget: Budget;

  constructor(
    { steps, state, unknownAround }: Knowledge,
    spots: readonly number[],
    layouts: readonly (readonly number[])[],
    budget: Budget,
  ) {
    const count = layouts.length;
    const cellAt = new Int16Array(state.length);
    spots.forEach((spot, cell) => {
      cellAt[spot] = cell;
    });
    const shows = new Uint8Array(spots.length * count);
    this.#order = new Int32Array(count);
    this.#marks = new Int32Array(2 * count);
    for (let layout = 0; layout < count; layout++) {
      for (const mine of layouts[layout]) {
        for (let mask = unknownAround[mine]; mask; mask &= mask - 1)
          shows[cellAt[mine + steps[lowestBit(mask)]] * count + layout]++;
      }
      for (const mine of layouts[layout]) shows[cellAt[mine] * count + layout] = MINED;
      this.#order[layout] = layout;
    }
    for (let i = 0, mark = 1; i < 2 * count; i++) {
      mark = Math.imul(mark ^ (mark >>> 15), 0x2c1b3c6d) + 0x297a2d39;
      this.#marks[i] = mark ^ (mark >>> 13);
    }
    this.#spots = spots;
    this.#count = count;
    this.#shows = shows;
    this.#spare = new Int32Array(count);
    this.#budget = budget;
  }

  /** The guess that wins the most layouts, or undefined if the work runs out. */
  best(): { spot: number; wins: number } | undefined {
    const cells = this.#spots.length;
    for (let cell = 0; cell < cells; cell++) this.#stack[cell] = cell;
    const top = this.#listMoves(0, this.#count, 0, cells, true);
    // With no cell that can teach anything, one layout is won, whichever it is.
    let best = { spot: this.#spots[0], wins: top === cells ? 1 : 0 };
    for (let move = cells; move < top; move++) {
      const entry = this.#stack[move];
      const wins = this.#open(entry, 0, this.#count, cells, top, best.wins);
      if (wins > best.wins) best = { spot: this.#spots[entry & INDEX_MASK], wins };
    }
    return this.#budget.work < 0 ? undefined : best;
  }

  /** Whether opening a cell wins at least so many layouts. Undefined if the work runs out. */
  reaches(spot: number, wins: number): boolean | undefined {
    const cells = this.#spots.length;
    for (let cell = 0; cell < cells; cell++) this.#stack[cell] = cell;
    const found = this.#open(this.#spots.indexOf(spot), 0, this.#count, 0, cells, wins - 1);
    return this.#budget.work < 0 ? undefined : found >= wins;
  }

  /** The wins of the layouts `from`..`to`, if above `floor`; otherwise some upper bound that is not above it. */
  #wins(from: number, to: number, moves: number, top: number, floor: number): number {
    const size = to - from;
    if (size === 1 || size <= floor || this.#budget.work < 0) return size;
    let high = 0;
    let low = 0;
    for (let i = from; i < to; i++) {
      high = (high + this.#marks[2 * this.#order[i]]) | 0;
      low = (low + this.#marks[2 * this.#order[i] + 1]) | 0;
    }
    const name = high * 2 ** 21 + (low >>> 11);
    const known = size > 3 ? this.#solved.get(name) : undefined;
    if (known !== undefined && (known % 2 === 0 || known >> 1 <= floor)) return known >> 1;

    const end = this.#listMoves(from, to, moves, top, false);
    let best = 1;
    for (let move = top; move < end; move++) {
      const entry = this.#stack[move];
      const survivors = size - (entry >> INDEX_BITS);
      if (survivors <= Math.max(best, floor)) {
        best = Math.max(best, survivors);
        break;
      }
      best = Math.max(best, this.#open(entry, from, to, top, end, Math.max(best, floor)));
      // A safe cell costs nothing, so no other move can do better.
      if (survivors === size) break;
    }
    if (size > 3) this.#solved.set(name, 2 * best + (best <= floor ? 1 : 0));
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
      const cell = stack[move++] & INDEX_MASK;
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
      const entry = (mined << INDEX_BITS) | cell;
      let place = end++;
      for (; place > top && stack[place - 1] > entry; place--) stack[place] = stack[place - 1];
      stack[place] = entry;
      if (mined === 0 && !examineAll) break;
    }
    this.#budget.work -= NODE_WORK + (move - moves) * (to - from + 4);
    while (move < top) stack[end++] = stack[move++];
    return end;
  }

  /** The wins after opening a cell, with the same promise about `floor` as `#wins`. */
  #open(entry: number, from: number, to: number, moves: number, top: number, floor: number): number {
    const shows = this.#shows;
    const order = this.#order;
    const spare = this.#spare;
    const row = (entry & INDEX_MASK) * this.#count;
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
