/** Whole milliseconds of play. It counts only while it runs, and never steps back. */
export class Clock {
  readonly #now: () => number;
  #elapsed = 0;
  #since: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get ms(): number {
    return this.#elapsed + (this.#since === undefined ? 0 : Math.round(this.#now() - this.#since));
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  start(): void {
    this.#since ??= this.#now();
  }

  stop(at = this.ms): void {
    this.#elapsed = Math.max(this.#elapsed, at);
    this.#since = undefined;
  }
}

/** Today in UTC, as YYYY-MM-DD: the whole world plays the same daily game at the same time. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}
