import type { Cell } from '../../../core/grid.ts';
import { comparePairs } from '../deduce/pairs.ts';
import type { Layout } from '../layout.ts';
import type { BoardSize } from '../settings.ts';
import { CLUE, Knowledge, lowestBit, MINE, SAFE } from '../solver/knowledge.ts';

/** A known board being cleared by certainty alone. The layout gives the numbers of opened cells, and proves nothing. */
export class Clearing {
  readonly board: BoardSize;
  readonly knowledge: Knowledge;
  /** The layout, by spot. */
  readonly mine: Uint8Array;
  /** The clues that touch unknown cells, whenever `advance` has stopped short. */
  readonly frontier: number[] = [];
  /** Each clue's unknown neighbours when it was last compared with the clues around it. */
  readonly #compared: Uint8Array;
  #opened = 0;

  constructor(board: BoardSize, layout: Layout, [x, y]: Cell) {
    const { width, height, mines } = board;
    const knowledge = new Knowledge({ game: 'mines', width, height, mines, rows: [] });
    this.board = board;
    this.knowledge = knowledge;
    this.mine = new Uint8Array(knowledge.state.length);
    this.#compared = new Uint8Array(knowledge.state.length);
    for (let row = 0, cell = 0; row < height; row++) {
      for (let spot = knowledge.spotOf(cell), end = spot + width; spot < end; spot++)
        this.mine[spot] = layout[cell++];
    }
    knowledge.settle(knowledge.spotOf(y * width + x), SAFE);
  }

  /** Opens all that one number or two prove safe. Returns whether the rest is then plain from the mine count. */
  advance(): boolean {
    const { knowledge } = this;
    const { settled, state } = knowledge;
    do {
      for (knowledge.propagate(); this.#opened < settled.length; knowledge.propagate()) {
        while (this.#opened < settled.length) {
          const spot = settled[this.#opened++];
          if (state[spot] === SAFE) this.#open(spot);
        }
      }
      if (knowledge.minesLeft === 0 || knowledge.minesLeft === knowledge.unknown) return true;
      this.#compareClues();
    } while (this.#opened < settled.length);
    return false;
  }

  numberAt(spot: number): number {
    const { mine } = this;
    const up = spot + this.knowledge.steps[1];
    const down = spot + this.knowledge.steps[6];
    const beside = mine[spot - 1] + mine[spot + 1];
    return mine[up - 1] + mine[up] + mine[up + 1] + beside + mine[down - 1] + mine[down] + mine[down + 1];
  }

  /** Adds or removes a mine, and corrects the open numbers around it. */
  toggle(spot: number): void {
    const { knowledge, mine } = this;
    mine[spot] ^= 1;
    for (const step of knowledge.steps) {
      if (knowledge.state[spot + step] !== CLUE) continue;
      knowledge.reveal(spot + step, mine[spot] ? 1 : -1);
      this.#compared[spot + step] = 0;
    }
  }

  layout(): Layout {
    const { width, height } = this.board;
    const layout = new Uint8Array(width * height);
    for (let cell = 0; cell < layout.length; cell += width) {
      const first = this.knowledge.spotOf(cell);
      layout.set(this.mine.subarray(first, first + width), cell);
    }
    return layout;
  }

  #open(spot: number): void {
    this.knowledge.reveal(spot, this.numberAt(spot));
    if (this.knowledge.unknownAround[spot]) this.frontier.push(spot);
  }

  #compareClues(): void {
    const { knowledge, frontier } = this;
    const { unknownAround } = knowledge;
    let kept = 0;
    for (const clue of frontier) {
      if (unknownAround[clue] === 0) continue;
      frontier[kept++] = clue;
      if (this.#compared[clue] === unknownAround[clue]) continue;
      this.#compared[clue] = unknownAround[clue];
      comparePairs(knowledge, clue, this.#settlePair);
    }
    frontier.length = kept;
  }

  readonly #settlePair = (high: number, low: number, mines: number, safe: number): void => {
    const { knowledge } = this;
    const { steps } = knowledge;
    for (let mask = mines; mask; mask &= mask - 1) knowledge.settle(high + steps[lowestBit(mask)], MINE);
    for (let mask = safe; mask; mask &= mask - 1) knowledge.settle(low + steps[lowestBit(mask)], SAFE);
  };
}
