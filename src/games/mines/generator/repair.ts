import type { Random } from '../../../core/random.ts';
import { BIT_COUNT, CLUE, MINE, UNKNOWN } from '../solver/knowledge.ts';
import type { Playthrough } from './playthrough.ts';

/** How many stuck clues are sampled. The one that needs the fewest mines moved is repaired. */
const DRAWS = 3;

/**
 * One pass over a board that moves mines wherever deduction gets stuck. Moving a mine changes numbers that earlier
 * deductions relied on, so only a pass that moves nothing proves the board solvable.
 */
export class Repair {
  readonly #playthrough: Playthrough;
  readonly #random: Random;
  /** The cells that must stay free of mines, as padded indices. */
  readonly #clear: readonly number[];
  /** Every unknown cell. Cells that have been proved since are removed lazily. */
  #unknown: number[] = [];
  /** Mines moved away from clues, minus mines moved toward them. Keeping it near 0 keeps the density even. */
  #netMovedAway = 0;

  constructor(playthrough: Playthrough, clear: readonly number[], random: Random) {
    this.#playthrough = playthrough;
    this.#random = random;
    this.#clear = clear.map((cell) => playthrough.knowledge.paddedIndex(cell));
  }

  /** Returns whether the board needed no change. */
  run(): boolean {
    const playthrough = this.#playthrough;
    if (playthrough.advance()) return true;
    this.#unknown = this.#indicesWhere((index) => playthrough.knowledge.state[index] === UNKNOWN);
    while (playthrough.unsettledClues.length > 0 ? this.#repairClue() : this.#breakWalls()) {
      if (playthrough.advance()) break;
    }
    return false;
  }

  /** Makes the unknown cells of one stuck clue all safe or all mines. Returns whether the pass can continue. */
  #repairClue(): boolean {
    const playthrough = this.#playthrough;
    const { knowledge, mine } = playthrough;
    const { clue, moved } = this.#cheapestRepair();
    const cells = knowledge.around(clue, knowledge.unknownAround[clue]);
    let intact = true;
    for (const index of cells.filter((cell) => mine[cell] === moved)) {
      const isSuitable = (other: number) => mine[other] !== moved && !cells.includes(other);
      const partner = this.#drawUnknown(isSuitable) ?? this.#drawKnown(isSuitable);
      if (partner === undefined) return false;
      intact &&= knowledge.state[partner] === UNKNOWN;
      playthrough.toggle(index);
      playthrough.toggle(partner);
      this.#netMovedAway += moved ? 1 : -1;
    }
    return intact;
  }

  /** `moved` is 1 to move the number's mines away, and 0 to move its safe cells away. */
  #cheapestRepair(): { clue: number; moved: number } {
    const { knowledge, unsettledClues } = this.#playthrough;
    const bias = Math.sign(this.#netMovedAway) * 0.75;
    let best = { clue: 0, moved: 0, cost: Infinity };
    for (let draw = 0; draw < DRAWS; draw++) {
      const clue = this.#random.pick(unsettledClues);
      const mines = knowledge.need[clue];
      const toEmpty = mines + bias;
      const toFill = BIT_COUNT[knowledge.unknownAround[clue]] - mines - bias;
      const cost = Math.min(toEmpty, toFill);
      if (cost < best.cost) best = { clue, moved: Number(toEmpty <= toFill), cost };
    }
    return best;
  }

  /** The remaining safe cells are enclosed by mines. Moves some of those mines inside, to open a way in. */
  #breakWalls(): false {
    const playthrough = this.#playthrough;
    const { knowledge, mine } = playthrough;
    const walls = this.#indicesWhere(
      (index) => knowledge.state[index] === MINE && knowledge.unknownAround[index] !== 0,
    );
    for (let left = Math.ceil(walls.length / 4); left > 0; left--) {
      const wall = this.#random.pick(walls);
      const partner = this.#drawUnknown((index) => mine[index] === 0);
      if (partner === undefined) break;
      if (mine[wall] === 0) continue;
      playthrough.toggle(wall);
      playthrough.toggle(partner);
    }
    return false;
  }

  #drawUnknown(isSuitable: (index: number) => boolean): number | undefined {
    const { state } = this.#playthrough.knowledge;
    if (this.#unknown.length > 2 * this.#playthrough.knowledge.unknown)
      this.#unknown = this.#unknown.filter((index) => state[index] === UNKNOWN);
    return this.#draw(this.#unknown, (index) => state[index] === UNKNOWN && isSuitable(index));
  }

  #drawKnown(isSuitable: (index: number) => boolean): number | undefined {
    const { state } = this.#playthrough.knowledge;
    const known = this.#indicesWhere((index) => state[index] === CLUE || state[index] === MINE);
    return this.#draw(known, isSuitable);
  }

  #draw(indices: readonly number[], isSuitable: (index: number) => boolean): number | undefined {
    const allowed = (index: number) => isSuitable(index) && !this.#clear.includes(index);
    // Rejection sampling is as uniform as listing every suitable cell, and nearly always quicker.
    for (let tries = 0; tries < 30 + indices.length / 50; tries++) {
      const index = this.#random.pick(indices);
      if (allowed(index)) return index;
    }
    const suitable = indices.filter(allowed);
    return suitable.length > 0 ? this.#random.pick(suitable) : undefined;
  }

  #indicesWhere(test: (index: number) => boolean): number[] {
    const indices: number[] = [];
    for (let index = 0; index < this.#playthrough.mine.length; index++) if (test(index)) indices.push(index);
    return indices;
  }
}
