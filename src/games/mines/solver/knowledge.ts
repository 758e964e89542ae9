import { CRATER, type FieldPosition, isOpen, ZERO } from '../position.ts';

export const UNKNOWN = 0;
export const MINE = 1;
/** Proved safe, but its number is not known yet. */
export const SAFE = 2;
export const CLUE = 3;
const BORDER = 4;
type Known = typeof MINE | typeof SAFE | typeof CLUE;

export const BIT_COUNT = Uint8Array.from(
  { length: 256 },
  (_, mask) => mask.toString(2).replaceAll('0', '').length,
);

/** The number of the lowest set bit. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/**
 * What is known of each cell, kept up to date move by move. The board has a border one cell wide, so that every
 * cell has 8 neighbours: an index into it is a *spot*. Sets of neighbours are 8-bit masks, bit i for `steps[i]`.
 */
export class Knowledge {
  readonly width: number;
  readonly height: number;
  readonly steps: Int32Array;
  readonly state: Uint8Array;
  /** For a clue, the mines that it still lacks. For any other cell, minus the known mines around it. */
  readonly need: Int8Array;
  readonly unknownAround: Uint8Array;
  readonly cluesAround: Uint8Array;
  /** Every cell that was proved safe or a mine, in that order. */
  readonly settled: number[] = [];
  unknown: number;
  minesLeft: number;
  #rows: readonly string[] = [];
  /** Clues that changed since `propagate` last looked at them. */
  readonly #pending: number[] = [];

  constructor({ width, height, mines }: FieldPosition) {
    const stride = width + 2;
    const spots = stride * (height + 2);
    this.width = width;
    this.height = height;
    this.steps = Int32Array.of(-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1);
    this.state = new Uint8Array(spots).fill(BORDER);
    this.need = new Int8Array(spots);
    this.unknownAround = new Uint8Array(spots);
    this.cluesAround = new Uint8Array(spots);
    this.unknown = width * height;
    this.minesLeft = mines;
    for (let y = 0; y < height; y++) {
      const first = (y + 1) * stride + 1;
      const mask = (y > 0 ? 0xff : 0xf8) & (y < height - 1 ? 0xff : 0x1f);
      this.state.fill(UNKNOWN, first, first + width);
      this.unknownAround.fill(mask, first, first + width);
      this.unknownAround[first] &= 0xd6;
      this.unknownAround[first + width - 1] &= 0x6b;
    }
  }

  spotOf(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + this.width + 3;
  }

  cellOf(spot: number): number {
    return spot - 2 * Math.floor(spot / (this.width + 2)) - this.width - 1;
  }

  /** Takes in what a later position of the same game shows. Costs only the rows that changed. */
  read(rows: readonly string[]): void {
    const { state, width } = this;
    for (let y = 0; y < rows.length; y++) {
      const row = rows[y];
      if (row === this.#rows[y]) continue;
      for (let x = 0, spot = (y + 1) * (width + 2) + 1; x < width; x++, spot++) {
        if (state[spot] === CLUE) continue;
        const code = row.charCodeAt(x);
        if (isOpen(code)) this.reveal(spot, code - ZERO);
        else if (code === CRATER && state[spot] === UNKNOWN) this.#leaveUnknown(spot, MINE);
      }
    }
    this.#rows = rows;
  }

  reveal(spot: number, number: number): void {
    const { steps, cluesAround } = this;
    if (this.state[spot] === UNKNOWN) this.#leaveUnknown(spot, SAFE);
    this.state[spot] = CLUE;
    this.need[spot] += number;
    for (let side = 0; side < 8; side++) cluesAround[spot + steps[side]] |= 128 >> side;
    this.#pending.push(spot);
  }

  settle(spot: number, state: typeof MINE | typeof SAFE): void {
    this.#leaveUnknown(spot, state);
    this.settled.push(spot);
  }

  /** Settles all that single clues force. Returns a clue that cannot be met, if it meets one. */
  propagate(): number | undefined {
    const { steps, need, unknownAround } = this;
    for (let clue = this.#pending.pop(); clue !== undefined; clue = this.#pending.pop()) {
      const room = BIT_COUNT[unknownAround[clue]];
      const lacking = need[clue];
      if (lacking < 0 || lacking > room) return clue;
      if (lacking > 0 && lacking < room) continue;
      for (let mask = unknownAround[clue]; mask; mask &= mask - 1)
        this.settle(clue + steps[lowestBit(mask)], lacking === 0 ? SAFE : MINE);
    }
    return undefined;
  }

  /** Takes in the cells that an analysis of the same position has proved. */
  learn({ safe, mines }: { safe: readonly number[]; mines: readonly number[] }): void {
    for (const [cells, state] of [
      [safe, SAFE],
      [mines, MINE],
    ] as const) {
      for (const cell of cells)
        if (this.state[this.spotOf(cell)] === UNKNOWN) this.settle(this.spotOf(cell), state);
    }
  }

  /** The neighbours of a spot that a mask names. */
  around(spot: number, mask: number): number[] {
    const spots: number[] = [];
    for (let rest = mask; rest; rest &= rest - 1) spots.push(spot + this.steps[lowestBit(rest)]);
    return spots;
  }

  /** Whether this is a clue that still touches unknown cells. */
  isLive(spot: number): boolean {
    return this.unknownAround[spot] !== 0 && this.state[spot] === CLUE;
  }

  unknownSpots(): number[] {
    const spots: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) if (this.state[spot] === UNKNOWN) spots.push(spot);
    return spots;
  }

  liveClues(): number[] {
    const clues: number[] = [];
    for (let spot = 0; spot < this.state.length; spot++) if (this.isLive(spot)) clues.push(spot);
    return clues;
  }

  /** Makes an unknown cell a mine, safe, or a clue with no number yet, until `retract`. Deduces nothing. */
  suppose(spot: number, state: Known): void {
    this.state[spot] = state;
    this.#toggle(spot, state, -1);
  }

  retract(spot: number): void {
    this.#toggle(spot, this.state[spot], 1);
    this.state[spot] = UNKNOWN;
  }

  #toggle(spot: number, state: number, change: number): void {
    const { steps, need, unknownAround, cluesAround } = this;
    this.unknown += change;
    if (state === MINE) this.minesLeft += change;
    for (let side = 0; side < 8; side++) {
      const other = spot + steps[side];
      unknownAround[other] ^= 128 >> side;
      if (state === MINE) need[other] += change;
      else if (state === CLUE) cluesAround[other] ^= 128 >> side;
    }
  }

  #leaveUnknown(spot: number, state: Known): void {
    this.suppose(spot, state);
    for (let mask = this.cluesAround[spot]; mask; mask &= mask - 1)
      this.#pending.push(spot + this.steps[lowestBit(mask)]);
  }
}
