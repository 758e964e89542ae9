import type { FieldPosition } from '../position.ts';
import { BIT_COUNT, CLUE, Knowledge, MINE, UNKNOWN } from '../solver/knowledge.ts';
import type { Deduction } from './types.ts';

/** A deduction in spots. */
export type Step = Deduction<number>;

/** The mines proved so far, each with its reason. It starts with those that one number shows. */
export class Notebook {
  readonly knowledge: Knowledge;
  /** The number that each clue shows. */
  readonly numbers: Int8Array;
  readonly #coveredAround: Uint8Array;
  /** The reasons that took more than one number, in the order found. The others are looked up when needed. */
  readonly #reasons = new Map<number, { step: Step; order: number }>();

  constructor(position: FieldPosition) {
    const knowledge = new Knowledge(position);
    knowledge.read(position.rows);
    this.knowledge = knowledge;
    this.numbers = knowledge.need.slice();
    this.#coveredAround = knowledge.unknownAround.slice();
    for (const clue of knowledge.liveClues()) {
      if (!this.#isFull(clue)) continue;
      for (const spot of this.unknownAround(clue)) knowledge.settle(spot, MINE);
    }
  }

  unknownAround(clue: number): number[] {
    return this.knowledge.around(clue, this.knowledge.unknownAround[clue]);
  }

  cluesAround(spot: number): number[] {
    return this.knowledge.around(spot, this.knowledge.cluesAround[spot]);
  }

  /** The proved mines that these clues touch. */
  minesAround(clues: readonly number[]): number[] {
    const { knowledge } = this;
    const around = (clue: number) =>
      knowledge.around(clue, this.#coveredAround[clue] & ~knowledge.unknownAround[clue]);
    return [...new Set(clues.flatMap(around))].sort((a, b) => a - b);
  }

  /** Takes down the mines that a step proves. */
  note(step: Step): void {
    const order = this.#reasons.size;
    for (const spot of step.mines) {
      if (this.knowledge.state[spot] !== UNKNOWN) continue;
      this.knowledge.settle(spot, MINE);
      this.#reasons.set(spot, { step, order });
    }
  }

  /** A step, after the steps that it builds on and no others. */
  chainTo(last: Step): Step[] {
    const harder = new Map<Step, number>([[last, Infinity]]);
    const plain = new Set<number>();
    for (const step of harder.keys()) {
      for (const mine of step.known) {
        const reason = this.#reasons.get(mine);
        if (reason) harder.set(reason.step, reason.order);
        else plain.add(mine);
      }
    }
    return [...this.showPlainMines(plain), ...[...harder].sort((a, b) => a[1] - b[1]).map(([step]) => step)];
  }

  /** Few numbers that each show some of these mines alone, and together all of them. */
  showPlainMines(mines: Set<number>): Step[] {
    const steps: Step[] = [];
    const covered = (clue: number) => this.knowledge.around(clue, this.#coveredAround[clue]);
    const worth = (clue: number) =>
      9 * covered(clue).filter((spot) => mines.has(spot)).length - this.numbers[clue];
    for (const mine of mines) {
      const clue = this.cluesAround(mine)
        .filter((other) => this.#isFull(other))
        .reduce((best, other) => (worth(other) > worth(best) ? other : best));
      steps.push({ rule: 'one-number', clues: [clue], known: [], safe: [], mines: covered(clue) });
      for (const spot of covered(clue)) mines.delete(spot);
    }
    return steps;
  }

  #isFull(clue: number): boolean {
    return this.knowledge.state[clue] === CLUE && this.numbers[clue] === BIT_COUNT[this.#coveredAround[clue]];
  }
}
