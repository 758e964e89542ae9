import type { CellFeatures } from './cell-features.ts';

/** Keeps the two highest-scoring cells that it is offered, with 6 features for each. */
export class TopTwoCells {
  /** Their scores. */
  first = 0;
  second = 0;
  readonly #values = new Float64Array(12);

  /** Resets both places to a placeholder with this score and risk. */
  clear(score: number, risk: number): void {
    this.first = this.second = score;
    for (let i = 0; i < 12; i++) this.#values[i] = i % 6 === 0 ? 4 * risk : 0;
  }

  offer(score: number, cellFeatures: CellFeatures): void {
    if (score <= this.second) return;
    const values = this.#values;
    const at = score > this.first ? 0 : 6;
    if (at === 0) for (let i = 0; i < 6; i++) values[6 + i] = values[i];
    this.second = Math.min(this.first, score);
    this.first = Math.max(this.first, score);
    values[at] = 4 * cellFeatures.risk;
    values[at + 1] = cellFeatures.progress;
    values[at + 2] = cellFeatures.clueSupport / 2;
    values[at + 3] = cellFeatures.zeroChance;
    values[at + 4] = cellFeatures.variance;
    values[at + 5] = cellFeatures.completesClue;
  }

  write(features: Float64Array, at: number): void {
    for (let i = 0; i < 12; i++) features[at + i] = this.#values[i];
  }
}
