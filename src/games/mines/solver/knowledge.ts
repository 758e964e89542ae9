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

/** The index of the lowest set bit. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/**
 * What is known of each cell, updated move by move. Arrays are padded with a border one cell wide, so that every cell
 * has 8 neighbours without bounds checks. Throughout the solver, `index` is a padded index into them, and a clue is
 * an open cell with its number. Sets of neighbours are 8-bit masks, with bit i for `offsets[i]`.
 */
export class Knowledge {
  readonly width: number;
  readonly height: number;
  readonly offsets: Int32Array;
  readonly state: Uint8Array;
  /** For a clue, the mines that it still needs. For any other cell, minus the known mines around it. */
  readonly need: Int8Array;
  readonly unknownAround: Uint8Array;
  readonly cluesAround: Uint8Array;
  /** Every cell that was proved safe or a mine, in the order of proof. */
  readonly proved: number[] = [];
  unknown: number;
  minesLeft: number;
  #rows: readonly string[] = [];
  /** Clues that changed since `propagate` last looked at them. */
  readonly #pending: number[] = [];

  constructor({ width, height, mines }: FieldPosition) {
    const stride = width + 2;
    const indices = stride * (height + 2);
    this.width = width;
    this.height = height;
    this.offsets = Int32Array.of(-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1);
    this.state = new Uint8Array(indices).fill(BORDER);
    this.need = new Int8Array(indices);
    this.unknownAround = new Uint8Array(indices);
    this.cluesAround = new Uint8Array(indices);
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

  paddedIndex(cell: number): number {
    return cell + 2 * Math.floor(cell / this.width) + this.width + 3;
  }

  unpaddedIndex(index: number): number {
    return index - 2 * Math.floor(index / (this.width + 2)) - this.width - 1;
  }

  /** Updates from a later position of the same game. Unchanged rows are skipped. */
  read(rows: readonly string[]): void {
    if (rows === this.#rows) return;
    const { state, width } = this;
    for (let y = 0; y < rows.length; y++) {
      const row = rows[y];
      if (row === this.#rows[y]) continue;
      for (let x = 0, index = (y + 1) * (width + 2) + 1; x < width; x++, index++) {
        if (state[index] === CLUE) continue;
        const code = row.charCodeAt(x);
        if (isOpen(code)) this.reveal(index, code - ZERO);
        else if (code === CRATER && state[index] === UNKNOWN) this.#leaveUnknown(index, MINE);
      }
    }
    this.#rows = rows;
  }

  /**
   * Reads a move that opened these cells and left no crater, at a cost that does not grow with the board. Unless
   * `before` was the last to be read, the move is left for `read`.
   */
  readMove(before: readonly string[], after: readonly string[], cells: readonly number[]): void {
    if (before !== this.#rows) return;
    for (const cell of cells) {
      const y = Math.floor(cell / this.width);
      this.reveal(this.paddedIndex(cell), after[y].charCodeAt(cell - y * this.width) - ZERO);
    }
    this.#rows = after;
  }

  reveal(index: number, number: number): void {
    const { offsets, cluesAround } = this;
    if (this.state[index] === UNKNOWN) this.#leaveUnknown(index, SAFE);
    this.state[index] = CLUE;
    this.need[index] += number;
    for (let side = 0; side < 8; side++) cluesAround[index + offsets[side]] |= 128 >> side;
    this.#pending.push(index);
  }

  markProved(index: number, state: typeof MINE | typeof SAFE): void {
    this.#leaveUnknown(index, state);
    this.proved.push(index);
  }

  /** Constraint propagation: marks every cell that a single clue forces. Returns a violated clue, if it finds one. */
  propagate(): number | undefined {
    const { offsets, need, unknownAround } = this;
    for (let clue = this.#pending.pop(); clue !== undefined; clue = this.#pending.pop()) {
      const room = BIT_COUNT[unknownAround[clue]];
      const lacking = need[clue];
      if (lacking < 0 || lacking > room) return clue;
      if (lacking > 0 && lacking < room) continue;
      for (let mask = unknownAround[clue]; mask; mask &= mask - 1)
        this.markProved(clue + offsets[lowestBit(mask)], lacking === 0 ? SAFE : MINE);
    }
    return undefined;
  }

  /** Marks the cells that an analysis of the same position has proved. */
  learn({ safe, mines }: { safe: readonly number[]; mines: readonly number[] }): void {
    for (const [cells, state] of [
      [safe, SAFE],
      [mines, MINE],
    ] as const) {
      for (const cell of cells)
        if (this.state[this.paddedIndex(cell)] === UNKNOWN) this.markProved(this.paddedIndex(cell), state);
    }
  }

  /** The neighbours of a cell that `mask` selects. */
  around(index: number, mask: number): number[] {
    const indices: number[] = [];
    for (let rest = mask; rest; rest &= rest - 1) indices.push(index + this.offsets[lowestBit(rest)]);
    return indices;
  }

  /** Whether this is a clue that still touches unknown cells. */
  isActive(index: number): boolean {
    return this.unknownAround[index] !== 0 && this.state[index] === CLUE;
  }

  unknownIndices(): number[] {
    const indices: number[] = [];
    for (let index = 0; index < this.state.length; index++)
      if (this.state[index] === UNKNOWN) indices.push(index);
    return indices;
  }

  activeClues(): number[] {
    const clues: number[] = [];
    for (let index = 0; index < this.state.length; index++) if (this.isActive(index)) clues.push(index);
    return clues;
  }

  /** The active clues of a square that reaches `before` cells up and left of a cell, and `after` down and right. */
  activeCluesNear(index: number, before: number, after: number): number[] {
    const stride = this.width + 2;
    const column = index % stride;
    const row = Math.floor(index / stride);
    const clues: number[] = [];
    for (let y = Math.max(row - before, 1); y <= Math.min(row + after, this.height); y++) {
      for (let x = Math.max(column - before, 1); x <= Math.min(column + after, this.width); x++) {
        if (this.isActive(y * stride + x)) clues.push(y * stride + x);
      }
    }
    return clues;
  }

  /** Makes an unknown cell a mine, safe, or a clue with no number yet, until `retract`. Deduces nothing. */
  assume(index: number, state: Known): void {
    this.state[index] = state;
    this.#toggle(index, state, -1);
  }

  retract(index: number): void {
    this.#toggle(index, this.state[index], 1);
    this.state[index] = UNKNOWN;
  }

  #toggle(index: number, state: number, change: number): void {
    const { offsets, need, unknownAround, cluesAround } = this;
    this.unknown += change;
    if (state === MINE) this.minesLeft += change;
    for (let side = 0; side < 8; side++) {
      const other = index + offsets[side];
      unknownAround[other] ^= 128 >> side;
      if (state === MINE) need[other] += change;
      else if (state === CLUE) cluesAround[other] ^= 128 >> side;
    }
  }

  #leaveUnknown(index: number, state: Known): void {
    this.assume(index, state);
    for (let mask = this.cluesAround[index]; mask; mask &= mask - 1)
      this.#pending.push(index + this.offsets[lowestBit(mask)]);
  }
}
