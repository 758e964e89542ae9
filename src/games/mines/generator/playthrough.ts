import type { Cell } from '../../../core/grid.ts';
import { comparePairs } from '../deduce/pairs.ts';
import type { Layout } from '../layout.ts';
import type { BoardSize } from '../settings.ts';
import { CLUE, Knowledge, lowestBit, MINE, SAFE } from '../solver/knowledge.ts';

/** Plays a known board by deduction alone. The layout only supplies the numbers of the cells that get opened. */
export class Playthrough {
  readonly size: BoardSize;
  readonly knowledge: Knowledge;
  /** The layout, by padded index. */
  readonly mine: Uint8Array;
  /** The clues that touch unknown cells. Up to date whenever `advance` has returned false. */
  readonly unsettledClues: number[] = [];
  /** Each clue's unknown neighbours when it was last compared with the clues around it. */
  readonly #compared: Uint8Array;
  #opened = 0;

  constructor(size: BoardSize, layout: Layout, [x, y]: Cell) {
    const { width, height, mines } = size;
    const knowledge = new Knowledge({ game: 'mines', width, height, mines, rows: [] });
    this.size = size;
    this.knowledge = knowledge;
    this.mine = new Uint8Array(knowledge.state.length);
    this.#compared = new Uint8Array(knowledge.state.length);
    for (let row = 0, cell = 0; row < height; row++) {
      for (let index = knowledge.paddedIndex(cell), end = index + width; index < end; index++)
        this.mine[index] = layout[cell++];
    }
    knowledge.markProved(knowledge.paddedIndex(y * width + x), SAFE);
  }

  /** Opens every cell that one or two clues prove safe. Returns true if the mine count then decides all the rest. */
  advance(): boolean {
    const { knowledge } = this;
    do {
      this.openByOneNumber();
      if (knowledge.minesLeft === 0 || knowledge.minesLeft === knowledge.unknown) return true;
      this.#compareClues();
    } while (this.#opened < knowledge.proved.length);
    return false;
  }

  /** Opens the cells that are proved safe, and goes on for as long as single clues prove more. */
  openByOneNumber(): void {
    const { knowledge } = this;
    const { proved, state } = knowledge;
    for (knowledge.propagate(); this.#opened < proved.length; knowledge.propagate()) {
      while (this.#opened < proved.length) {
        const index = proved[this.#opened++];
        if (state[index] === SAFE) this.#open(index);
      }
    }
  }

  numberAt(index: number): number {
    const { mine } = this;
    const up = index + this.knowledge.offsets[1];
    const down = index + this.knowledge.offsets[6];
    const beside = mine[index - 1] + mine[index + 1];
    return mine[up - 1] + mine[up] + mine[up + 1] + beside + mine[down - 1] + mine[down] + mine[down + 1];
  }

  /** Adds or removes a mine, and corrects the open numbers around it. */
  toggle(index: number): void {
    const { knowledge, mine } = this;
    mine[index] ^= 1;
    for (const offset of knowledge.offsets) {
      if (knowledge.state[index + offset] !== CLUE) continue;
      knowledge.reveal(index + offset, mine[index] ? 1 : -1);
      this.#compared[index + offset] = 0;
    }
  }

  layout(): Layout {
    const { width, height } = this.size;
    const layout = new Uint8Array(width * height);
    for (let cell = 0; cell < layout.length; cell += width) {
      const first = this.knowledge.paddedIndex(cell);
      layout.set(this.mine.subarray(first, first + width), cell);
    }
    return layout;
  }

  #open(index: number): void {
    this.knowledge.reveal(index, this.numberAt(index));
    if (this.knowledge.unknownAround[index]) this.unsettledClues.push(index);
  }

  #compareClues(): void {
    const { knowledge, unsettledClues } = this;
    const { unknownAround } = knowledge;
    let kept = 0;
    for (const clue of unsettledClues) {
      if (unknownAround[clue] === 0) continue;
      unsettledClues[kept++] = clue;
      if (this.#compared[clue] === unknownAround[clue]) continue;
      this.#compared[clue] = unknownAround[clue];
      comparePairs(knowledge, clue, this.#markPair);
    }
    unsettledClues.length = kept;
  }

  readonly #markPair = (high: number, low: number, mines: number, safe: number): void => {
    const { knowledge } = this;
    const { offsets } = knowledge;
    for (let mask = mines; mask; mask &= mask - 1)
      knowledge.markProved(high + offsets[lowestBit(mask)], MINE);
    for (let mask = safe; mask; mask &= mask - 1) knowledge.markProved(low + offsets[lowestBit(mask)], SAFE);
  };
}
