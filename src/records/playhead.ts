import type { GameTypes } from '../core/game.ts';
import type { Match } from './match.ts';
import { matchAt } from './played-game.ts';
import type { GameRecord } from './record.ts';

/** A place in a record. Going forward costs only the entries passed, however long the game. */
export class Playhead {
  /** What the first entry that the last `seek` passed had caused. */
  events: readonly GameTypes['event'][] = [];
  readonly #record: GameRecord;
  #match: Match;
  #count = 0;

  constructor(record: GameRecord) {
    this.#record = record;
    this.#match = matchAt(record, 0);
  }

  /** The game after so many entries. It changes with the next call. */
  seek(count: number): Match {
    if (count < this.#count) [this.#match, this.#count] = [matchAt(this.#record, 0), 0];
    const passed = this.#record.entries.slice(this.#count, count);
    [this.events = []] = passed.map((entry) => this.#match.replayEntry(entry));
    this.#count += passed.length;
    return this.#match;
  }
}
