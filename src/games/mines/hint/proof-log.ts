import type { FieldPosition } from '../position.ts';
import { BIT_COUNT, CLUE, Knowledge, MINE, UNKNOWN } from '../solver/knowledge.ts';
import type { Deduction } from './types.ts';

/** A deduction whose cells are padded indices. */
export type IndexedDeduction = Deduction<number>;

/** The mines proved so far, each with the deduction that proved it. Starts with those that a single clue proves. */
export class ProofLog {
  readonly knowledge: Knowledge;
  /** The number that each clue shows. */
  readonly numbers: Int8Array;
  readonly #coveredAround: Uint8Array;
  /** The deductions that took several clues, in the order found. Single-clue ones are rebuilt when needed. */
  readonly #reasons = new Map<number, { deduction: IndexedDeduction; order: number }>();

  constructor(position: FieldPosition) {
    const knowledge = new Knowledge(position);
    knowledge.read(position.rows);
    this.knowledge = knowledge;
    this.numbers = knowledge.need.slice();
    this.#coveredAround = knowledge.unknownAround.slice();
    for (const clue of knowledge.activeClues()) {
      if (!this.#isFull(clue)) continue;
      for (const index of this.unknownAround(clue)) knowledge.markProved(index, MINE);
    }
  }

  unknownAround(clue: number): number[] {
    return this.knowledge.around(clue, this.knowledge.unknownAround[clue]);
  }

  cluesAround(index: number): number[] {
    return this.knowledge.around(index, this.knowledge.cluesAround[index]);
  }

  /** The proved mines that these clues touch. */
  minesAround(clues: readonly number[]): number[] {
    const { knowledge } = this;
    const around = (clue: number) =>
      knowledge.around(clue, this.#coveredAround[clue] & ~knowledge.unknownAround[clue]);
    return [...new Set(clues.flatMap(around))].sort((a, b) => a - b);
  }

  /** Stores the mines that a deduction proves. */
  add(deduction: IndexedDeduction): void {
    const order = this.#reasons.size;
    for (const index of deduction.mines) {
      if (this.knowledge.state[index] !== UNKNOWN) continue;
      this.knowledge.markProved(index, MINE);
      this.#reasons.set(index, { deduction, order });
    }
  }

  /** The deductions that `last` depends on, in order, followed by `last`. */
  chainTo(last: IndexedDeduction): IndexedDeduction[] {
    const harder = new Map<IndexedDeduction, number>([[last, Infinity]]);
    const simple = new Set<number>();
    for (const deduction of harder.keys()) {
      for (const mine of deduction.known) {
        const reason = this.#reasons.get(mine);
        if (reason) harder.set(reason.deduction, reason.order);
        else simple.add(mine);
      }
    }
    return [
      ...this.explainSimpleMines(simple),
      ...[...harder].sort((a, b) => a[1] - b[1]).map(([deduction]) => deduction),
    ];
  }

  /** A greedy set cover: a few single-clue deductions that together prove all these mines. Empties `mines`. */
  explainSimpleMines(mines: Set<number>): IndexedDeduction[] {
    const deductions: IndexedDeduction[] = [];
    const covered = (clue: number) => this.knowledge.around(clue, this.#coveredAround[clue]);
    const coverage = (clue: number) =>
      9 * covered(clue).filter((index) => mines.has(index)).length - this.numbers[clue];
    for (const mine of mines) {
      const clue = this.cluesAround(mine)
        .filter((other) => this.#isFull(other))
        .reduce((best, other) => (coverage(other) > coverage(best) ? other : best));
      deductions.push({ rule: 'one-number', clues: [clue], known: [], safe: [], mines: covered(clue) });
      for (const index of covered(clue)) mines.delete(index);
    }
    return deductions;
  }

  #isFull(clue: number): boolean {
    return this.knowledge.state[clue] === CLUE && this.numbers[clue] === BIT_COUNT[this.#coveredAround[clue]];
  }
}
