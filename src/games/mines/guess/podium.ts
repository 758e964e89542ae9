import type { Prospect } from './prospect.ts';

/** Keeps the two best of the cells that it is shown, as 6 features each. */
export class Podium {
  /** Their scores. */
  first = 0;
  second = 0;
  readonly #traits = new Float64Array(12);

  /** Fills both places with a stand-in that has this score and risk. */
  clear(score: number, risk: number): void {
    this.first = this.second = score;
    for (let i = 0; i < 12; i++) this.#traits[i] = i % 6 === 0 ? 4 * risk : 0;
  }

  offer(score: number, prospect: Prospect): void {
    if (score <= this.second) return;
    const traits = this.#traits;
    const at = score > this.first ? 0 : 6;
    if (at === 0) for (let i = 0; i < 6; i++) traits[6 + i] = traits[i];
    this.second = Math.min(this.first, score);
    this.first = Math.max(this.first, score);
    traits[at] = 4 * prospect.risk;
    traits[at + 1] = prospect.promise;
    traits[at + 2] = prospect.support / 2;
    traits[at + 3] = prospect.opening;
    traits[at + 4] = prospect.spread;
    traits[at + 5] = prospect.linked;
  }

  write(features: Float64Array, at: number): void {
    for (let i = 0; i < 12; i++) features[at + i] = this.#traits[i];
  }
}
