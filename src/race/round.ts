import { COUNTDOWN_MS } from '../app/race/limits.ts';
import type { RoundState } from '../app/race/messages.ts';
import { makeId } from '../records/ids.ts';
import type { RecordHeader } from '../records/record.ts';
import { Racer } from './racer.ts';
import type { Seat } from './seats.ts';

/** One board, and everyone's game on it. */
export class Round {
  readonly number: number;
  readonly limitMs: number;
  readonly racers = new Map<number, Racer>();
  readonly #header: RecordHeader;
  readonly #startsAt: number;

  constructor(number: number, header: RecordHeader, seconds: number, now: number) {
    this.number = number;
    this.limitMs = seconds * 1000;
    this.#header = header;
    this.#startsAt = now + COUNTDOWN_MS;
  }

  /** The round's clock, which is negative during the countdown. */
  clock(now: number): number {
    return Math.round(now - this.#startsAt);
  }

  /** Each game has an id of its own, since two racers may share one history. */
  add(seat: Seat): void {
    this.racers.set(seat.id, new Racer(seat, { ...this.#header, id: makeId(this.#header.date) }));
  }

  stop(racer: Racer, now: number): void {
    racer.stop(Math.max(0, Math.min(this.clock(now), this.limitMs)));
  }

  get state(): RoundState {
    const racers = [...this.racers.values()];
    const { number, limitMs } = this;
    const { game } = this.#header;
    return {
      number,
      game,
      limitMs,
      goal: racers[0]?.goal,
      racers: racers.map(({ state }) => ({ ...state })),
    };
  }
}
