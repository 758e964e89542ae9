import { BIT_COUNT, CLUE, lowestBit, UNKNOWN } from '../solver/knowledge.ts';
import type { Scene } from './scene.ts';

/**
 * Cells whose mines could move from `plus` to `minus` without changing any number, open now or later, provided
 * that the `walls` are mines: a pair, a 2×2 block or a chain.
 */
export interface Swap {
  readonly plus: readonly number[];
  readonly minus: readonly number[];
  readonly walls: readonly number[];
  /** The chance that all walls are mines, if they were independent. */
  readonly walled: number;
}

const MAX_CELLS = 12;
/** How often a chain may pick among several cells. */
const MAX_CHOICES = 2;
const MAX_WALLS = 4;
const LEAST_WALLED = 0.01;
const STEP_WORK = 60;

/** For the sides up, left, right and down: the three neighbours that a cell's partner on that side cannot see. */
const STRAIGHT = [1, 3, 4, 6];
const BEHIND = [0, 0xe0, 0, 0x94, 0x29, 0, 0x07, 0];
const BLOCK = 0xd0;

/** The swaps that start at these cells and are not too unlikely. */
export function swapsOf(scene: Scene, spots: readonly number[]): Swap[] {
  const search = new SwapSearch(scene);
  for (const spot of spots) search.from(spot);
  return search.found;
}

class SwapSearch {
  readonly found: Swap[] = [];
  readonly #scene: Scene;
  /** The cells so far, and for each whether it gains a mine (1) or loses one (-1). */
  readonly #cells: number[] = [];
  readonly #signs: number[] = [];
  /** By how much each cell's number would change. */
  readonly #change: Int8Array;

  constructor(scene: Scene) {
    this.#scene = scene;
    this.#change = scene.marks;
  }

  from(spot: number): void {
    const { steps, unknownAround, cluesAround } = this.#scene.knowledge;
    const around = unknownAround[spot];
    if (around === 0xff && !cluesAround[spot]) {
      // Out in the open, a pair would need six walls.
      return;
    }
    for (const side of STRAIGHT) {
      const partner = spot + steps[side];
      if (!(around & (1 << side)) || (side < 4 && cluesAround[spot])) continue;
      if (this.#walled(spot, BEHIND[side]) * this.#walled(partner, BEHIND[7 - side]) < LEAST_WALLED) continue;
      this.#tryShape([Math.min(spot, partner), Math.max(spot, partner)]);
    }
    if ((around & BLOCK) === BLOCK) {
      const [right, down, far] = [spot + steps[4], spot + steps[6], spot + steps[7]];
      const walled =
        this.#walled(spot, 1) * this.#walled(right, 4) * this.#walled(down, 32) * this.#walled(far, 128);
      if (walled >= LEAST_WALLED) this.#tryShape([spot, right, far, down]);
    }
    // Nothing later in reading order can balance the cell above and to the left.
    if (cluesAround[spot] && this.#walled(spot, 1) > 0) {
      this.#push(spot, 1);
      this.#extend(MAX_CHOICES);
      this.#pop();
    }
  }

  /** The chance that none of these neighbours will ever show a number. */
  #walled(spot: number, sides: number): number {
    const { steps, unknownAround, cluesAround } = this.#scene.knowledge;
    if (cluesAround[spot] & sides) return 0;
    let chance = 1;
    for (let mask = unknownAround[spot] & sides; mask; mask &= mask - 1)
      chance *= this.#scene.risk(spot + steps[lowestBit(mask)]);
    return chance;
  }

  #tryShape(cells: readonly number[]): void {
    for (let i = 0; i < cells.length; i++) this.#push(cells[i], i % 2 === 0 ? 1 : -1);
    this.#record();
    for (let i = 0; i < cells.length; i++) this.#pop();
  }

  /** Grows a chain by a cell that balances a changed clue, the one that leaves the least choice. */
  #extend(choices: number): void {
    const { knowledge, budget } = this.#scene;
    const { steps, unknownAround, cluesAround } = knowledge;
    const cells = this.#cells;
    let clue = -1;
    let options = 0;
    for (const spot of cells) {
      for (let clues = cluesAround[spot]; clues; clues &= clues - 1) {
        const other = spot + steps[lowestBit(clues)];
        if (this.#change[other] === 0) continue;
        let free = 0;
        for (let mask = unknownAround[other]; mask; mask &= mask - 1) {
          const next = other + steps[lowestBit(mask)];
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
      if (cells.length % 2 === 0 && (cells.length > 2 || (gap !== 1 && gap !== steps[6]))) this.#record();
      return;
    }
    const left = BIT_COUNT[options] > 1 ? choices - 1 : choices;
    budget.work -= STEP_WORK * cells.length;
    if (left < 0 || cells.length === MAX_CELLS || budget.work < 0) return;
    for (let mask = options; mask; mask &= mask - 1) {
      this.#push(clue + steps[lowestBit(mask)], this.#change[clue] > 0 ? -1 : 1);
      this.#extend(left);
      this.#pop();
    }
  }

  #record(): void {
    const { state, steps } = this.#scene.knowledge;
    const cells = this.#cells;
    const walls: number[] = [];
    let walled = 1;
    for (const spot of cells) {
      for (let side = 0; side < 8; side++) {
        const other = spot + steps[side];
        if (this.#change[other] === 0) continue;
        if (state[other] === CLUE) return;
        if (state[other] !== UNKNOWN || cells.includes(other) || walls.includes(other)) continue;
        walled *= this.#scene.risk(other);
        if (walled < LEAST_WALLED || walls.push(other) > MAX_WALLS) return;
      }
    }
    const plus = cells.filter((_, i) => this.#signs[i] > 0);
    const minus = cells.filter((_, i) => this.#signs[i] < 0);
    const same = (a: readonly number[], b: readonly number[]) =>
      a.length === b.length && a.every((spot) => b.includes(spot));
    if (
      plus.length === minus.length &&
      !this.found.some((swap) => same(swap.plus, plus) && same(swap.minus, minus))
    )
      this.found.push({ plus, minus, walls, walled });
  }

  #push(spot: number, sign: number): void {
    this.#cells.push(spot);
    this.#signs.push(sign);
    this.#shift(spot, sign);
  }

  #pop(): void {
    this.#shift(this.#cells.pop() as number, -(this.#signs.pop() as number));
  }

  #shift(spot: number, by: number): void {
    const { steps } = this.#scene.knowledge;
    for (let side = 0; side < 8; side++) this.#change[spot + steps[side]] += by;
  }
}
