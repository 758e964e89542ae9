import { BIT_COUNT, CLUE, lowestBit, UNKNOWN } from '../solver/knowledge.ts';
import type { SearchNode } from './search-node.ts';

/**
 * Cells whose mines could move from `plus` to `minus` without changing any number, open now or later, provided
 * that the `walls` are mines: a pair, a 2×2 block or a chain.
 */
export interface MineSwap {
  readonly plus: readonly number[];
  readonly minus: readonly number[];
  readonly walls: readonly number[];
  /** The chance that all walls are mines, if they were independent. */
  readonly wallChance: number;
}

const MAX_CELLS = 12;
/** How often a chain may pick among several cells. */
const MAX_CHOICES = 2;
const MAX_WALLS = 4;
const MIN_WALL_CHANCE = 0.01;
const EXTEND_WORK = 60;

/**
 * The sides up, left, right and down. For each, `BEHIND` has the three neighbours that a partner there does not
 * touch.
 */
const STRAIGHT = [1, 3, 4, 6];
const BEHIND = [0, 0xe0, 0, 0x94, 0x29, 0, 0x07, 0];
const BLOCK = 0xd0;

/** The swaps that start at these cells and are not too unlikely. */
export function findSwaps(node: SearchNode, indices: readonly number[]): MineSwap[] {
  const search = new SwapSearch(node);
  for (const index of indices) search.from(index);
  return search.found;
}

function same(a: readonly number[], b: readonly number[]): boolean {
  return a.length === b.length && a.every((index) => b.includes(index));
}

class SwapSearch {
  readonly found: MineSwap[] = [];
  readonly #node: SearchNode;
  /** The cells so far, and for each whether it gains a mine (1) or loses one (-1). */
  readonly #cells: number[] = [];
  readonly #signs: number[] = [];
  /** By how much each cell's number would change. */
  readonly #change: Int8Array;

  constructor(node: SearchNode) {
    this.#node = node;
    this.#change = node.scratch;
  }

  from(index: number): void {
    const { offsets, unknownAround, cluesAround } = this.#node.knowledge;
    const around = unknownAround[index];
    if (around === 0xff && !cluesAround[index]) {
      // Away from edges and known cells, a pair would need six walls.
      return;
    }
    for (const side of STRAIGHT) {
      const partner = index + offsets[side];
      if (!(around & (1 << side)) || (side < 4 && cluesAround[index])) continue;
      if (
        this.#wallChance(index, BEHIND[side]) * this.#wallChance(partner, BEHIND[7 - side]) <
        MIN_WALL_CHANCE
      )
        continue;
      this.#tryShape([Math.min(index, partner), Math.max(index, partner)]);
    }
    if ((around & BLOCK) === BLOCK) {
      const [right, down, far] = [index + offsets[4], index + offsets[6], index + offsets[7]];
      const wallChance =
        this.#wallChance(index, 1) *
        this.#wallChance(right, 4) *
        this.#wallChance(down, 32) *
        this.#wallChance(far, 128);
      if (wallChance >= MIN_WALL_CHANCE) this.#tryShape([index, right, far, down]);
    }
    // Nothing later in reading order can balance the cell above and to the left.
    if (cluesAround[index] && this.#wallChance(index, 1) > 0) {
      this.#push(index, 1);
      this.#extend(MAX_CHOICES);
      this.#pop();
    }
  }

  /** The chance that none of these neighbours will ever show a number. */
  #wallChance(index: number, sides: number): number {
    const { offsets, unknownAround, cluesAround } = this.#node.knowledge;
    if (cluesAround[index] & sides) return 0;
    let chance = 1;
    for (let mask = unknownAround[index] & sides; mask; mask &= mask - 1)
      chance *= this.#node.risk(index + offsets[lowestBit(mask)]);
    return chance;
  }

  #tryShape(cells: readonly number[]): void {
    for (let i = 0; i < cells.length; i++) this.#push(cells[i], i % 2 === 0 ? 1 : -1);
    this.#addIfValid();
    for (let i = 0; i < cells.length; i++) this.#pop();
  }

  /** Extends a chain by a cell that cancels the change to a clue, taking the most constrained clue first. */
  #extend(choices: number): void {
    const { knowledge, budget } = this.#node;
    const { offsets, unknownAround, cluesAround } = knowledge;
    const cells = this.#cells;
    let clue = -1;
    let options = 0;
    for (const index of cells) {
      for (let clues = cluesAround[index]; clues; clues &= clues - 1) {
        const other = index + offsets[lowestBit(clues)];
        if (this.#change[other] === 0) continue;
        let free = 0;
        for (let mask = unknownAround[other]; mask; mask &= mask - 1) {
          const next = other + offsets[lowestBit(mask)];
          if (next > cells[0] && !cells.includes(next)) free |= mask & -mask;
        }
        if (free === 0) return;
        if (clue >= 0 && BIT_COUNT[free] >= BIT_COUNT[options]) continue;
        clue = other;
        options = free;
      }
    }
    if (clue < 0) {
      // Pairs that touch were tried as shapes.
      const gap = cells[1] - cells[0];
      if (cells.length % 2 === 0 && (cells.length > 2 || (gap !== 1 && gap !== offsets[6])))
        this.#addIfValid();
      return;
    }
    const left = BIT_COUNT[options] > 1 ? choices - 1 : choices;
    budget.work -= EXTEND_WORK * cells.length;
    if (left < 0 || cells.length === MAX_CELLS || budget.work < 0) return;
    for (let mask = options; mask; mask &= mask - 1) {
      this.#push(clue + offsets[lowestBit(mask)], this.#change[clue] > 0 ? -1 : 1);
      this.#extend(left);
      this.#pop();
    }
  }

  #addIfValid(): void {
    const { state, offsets } = this.#node.knowledge;
    const cells = this.#cells;
    const walls: number[] = [];
    let wallChance = 1;
    for (const index of cells) {
      for (let side = 0; side < 8; side++) {
        const other = index + offsets[side];
        if (this.#change[other] === 0) continue;
        if (state[other] === CLUE) return;
        if (state[other] !== UNKNOWN || cells.includes(other) || walls.includes(other)) continue;
        wallChance *= this.#node.risk(other);
        if (wallChance < MIN_WALL_CHANCE || walls.push(other) > MAX_WALLS) return;
      }
    }
    const plus = cells.filter((_, i) => this.#signs[i] > 0);
    const minus = cells.filter((_, i) => this.#signs[i] < 0);
    if (
      plus.length === minus.length &&
      !this.found.some((swap) => same(swap.plus, plus) && same(swap.minus, minus))
    )
      this.found.push({ plus, minus, walls, wallChance });
  }

  #push(index: number, sign: number): void {
    this.#cells.push(index);
    this.#signs.push(sign);
    this.#shift(index, sign);
  }

  #pop(): void {
    this.#shift(this.#cells.pop() as number, -(this.#signs.pop() as number));
  }

  #shift(index: number, by: number): void {
    const { offsets } = this.#node.knowledge;
    for (let side = 0; side < 8; side++) this.#change[index + offsets[side]] += by;
  }
}
