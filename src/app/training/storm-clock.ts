import { Clock } from '../../records/clock.ts';

const STORM_MS = 180_000;
const PENALTY_MS = 10_000;
/** Seconds gained when a run of right answers reaches these lengths. From then on, every tenth gains the last. */
const BONUSES = new Map([
  [5, 3],
  [12, 5],
  [20, 7],
  [30, 10],
]);

/** Storm's three minutes, with its bonuses and penalties. They begin with the first answer. */
export class StormClock {
  /** How many answers in a row were right. */
  combo = 0;
  readonly #clock = new Clock(() => performance.now());
  readonly #onTimeUp: () => void;
  #allowed = STORM_MS;
  #hasBegun = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onTimeUp: () => void) {
    this.#onTimeUp = onTimeUp;
  }

  get msLeft(): number {
    return Math.max(0, this.#allowed - this.#clock.ms);
  }

  /** Returns the seconds gained, or lost. The clock stands still until `run` is called again. */
  answer(solved: boolean): number {
    this.run(false);
    this.#hasBegun = true;
    this.combo = solved ? this.combo + 1 : 0;
    const bonus = BONUSES.get(this.combo > 30 && this.combo % 10 === 0 ? 30 : this.combo) ?? 0;
    const ms = solved ? bonus * 1000 : -PENALTY_MS;
    this.#allowed += ms;
    return ms / 1000;
  }

  run(running: boolean): void {
    clearTimeout(this.#timer);
    this.#clock.stop();
    if (!running || !this.#hasBegun) return;
    this.#clock.start();
    this.#timer = setTimeout(this.#onTimeUp, this.msLeft);
  }
}
