/** Whole milliseconds of play. It counts only while it runs, and never steps back. */
export class Clock {
  readonly #now: () => number;
  #banked = 0;
  #since: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get ms(): number {
    return this.#banked + (this.#since === undefined ? 0 : Math.round(this.#now() - this.#since));
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  start(): void {
    this.#since ??= this.#now();
  }

  stop(at = this.ms): void {
    this.#banked = Math.max(this.#banked, at);
    this.#since = undefined;
  }
}
