import { signal } from '@preact/signals-core';
import { type Problem, toProblem } from '../core/error.ts';
import type { Attempt, AttemptLine, AttemptStore } from '../records/attempt.ts';
import { ATTEMPT_VERSION, distinctAttempts, makeAttemptLine } from '../records/attempt.ts';
import { makeId } from '../records/ids.ts';
import type { Warn } from '../records/record-store.ts';

export type NewAttempt = Omit<Attempt, 'petakAttempt' | 'key' | 'date'>;

/** The player's attempts, for screens to read and add to. One that cannot be stored is tried again with the next. */
export class AttemptLog {
  /** Oldest first, in the same order on every device. */
  readonly attempts = signal<readonly Attempt[]>([]);
  /** Why some attempts are not stored. It stays until they are. */
  readonly saveProblem = signal<Problem | undefined>(undefined);
  readonly #store: AttemptStore;
  readonly #now: () => number;
  /** All that were made here, so that a slow read never hides one. */
  readonly #recorded: AttemptLine[] = [];
  readonly #unsaved = new Set<AttemptLine>();

  constructor(store: AttemptStore, now = () => Date.now()) {
    this.#store = store;
    this.#now = now;
  }

  /** Reads the store, to which another tab, process or import may have added. Returns all lines, stored or not. */
  async load(warn: Warn): Promise<AttemptLine[]> {
    const lines = distinctAttempts([...(await this.#store.read(warn)), ...this.#recorded]);
    this.attempts.value = lines
      .flatMap(({ attempt }) => (attempt ? [{ attempt, time: Date.parse(attempt.date) }] : []))
      .sort((a, b) => a.time - b.time || (a.attempt.key < b.attempt.key ? -1 : 1))
      .map(({ attempt }) => attempt);
    return lines;
  }

  /** The attempt is in `attempts` at once. The promise says when the write is over, and `saveProblem` how it went. */
  async record(attempt: NewAttempt): Promise<void> {
    // Two attempts of one millisecond would otherwise be read back in either order.
    const last = Date.parse(this.#recorded.at(-1)?.attempt?.date ?? '') || 0;
    const date = new Date(Math.max(this.#now(), last + 1)).toISOString();
    const whole = { petakAttempt: ATTEMPT_VERSION, key: makeId(date), date, ...attempt };
    const line = makeAttemptLine(whole);
    this.#recorded.push(line);
    this.#unsaved.add(line);
    this.attempts.value = [...this.attempts.peek(), whole];
    const writing = [...this.#unsaved];
    try {
      await this.#store.add(writing);
      for (const saved of writing) this.#unsaved.delete(saved);
      if (this.#unsaved.size === 0) this.saveProblem.value = undefined;
    } catch (error) {
      this.saveProblem.value = toProblem(error);
    }
  }
}
