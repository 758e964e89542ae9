// The reasoning that a fair field may ask for. Fields are drawn until it suffices, so stored games replay from it.
// That is why it stands apart from Minesweeper's solver, which is free to improve.
import { neighbours, type Size } from '../../../core/grid.ts';
import { CRATER, isOpen, ZERO } from '../../mines/position.ts';

/** How many numbers one step of reasoning may look at together. */
export type Reasoning = 1 | 2;

const UNKNOWN = 0;
export const SAFE = 1;
export const MINE = 2;

interface Clue {
  readonly unknown: readonly number[];
  /** The mines among them. */
  readonly need: number;
}

export class Deducer {
  /** `SAFE`, `MINE` or 0 for each cell. */
  readonly known: Uint8Array;
  readonly #around: readonly (readonly number[])[];
  readonly #reasoning: Reasoning;

  constructor(size: Size, reasoning: Reasoning) {
    this.known = new Uint8Array(size.width * size.height);
    this.#around = Array.from(this.known, (_, cell) => neighbours(size, cell));
    this.#reasoning = reasoning;
  }

  /** Adds all that follows from a field's character codes. */
  read(shown: Uint8Array): void {
    const { known } = this;
    for (let cell = 0; cell < shown.length; cell++) {
      if (isOpen(shown[cell])) known[cell] = SAFE;
      if (shown[cell] === CRATER) known[cell] = MINE;
    }
    for (let progress = true; progress; ) {
      const clues = this.#clues(shown);
      progress = this.#singles(clues) || (this.#reasoning === 2 && this.#pairs(clues));
    }
  }

  #clues(shown: Uint8Array): Clue[] {
    const clues: Clue[] = [];
    for (let cell = 0; cell < shown.length; cell++) {
      if (!isOpen(shown[cell]) || shown[cell] === ZERO) continue;
      let need = shown[cell] - ZERO;
      const unknown: number[] = [];
      for (const other of this.#around[cell]) {
        if (this.known[other] === UNKNOWN) unknown.push(other);
        else if (this.known[other] === MINE) need--;
      }
      if (unknown.length > 0) clues.push({ unknown, need });
    }
    return clues;
  }

  #singles(clues: readonly Clue[]): boolean {
    const settled = clues.filter(({ unknown, need }) => need === 0 || need === unknown.length);
    for (const { unknown, need } of settled)
      for (const cell of unknown) this.known[cell] = need === 0 ? SAFE : MINE;
    return settled.length > 0;
  }

  /** If one number needs as many more mines than another as it has cells of its own, those are the mines. */
  #pairs(clues: readonly Clue[]): boolean {
    let progress = false;
    for (const more of clues) {
      for (const less of clues) {
        let own = 0;
        for (const cell of more.unknown) if (!less.unknown.includes(cell)) own++;
        if (own !== more.need - less.need) continue;
        for (const cell of [...more.unknown, ...less.unknown]) {
          if (more.unknown.includes(cell) === less.unknown.includes(cell)) continue;
          this.known[cell] = more.unknown.includes(cell) ? MINE : SAFE;
          progress = true;
        }
      }
    }
    return progress;
  }
}
