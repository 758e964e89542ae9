import type { Match } from '../../play/match.ts';
import { matchAt } from '../../play/played-game.ts';
import type { GameRecord } from '../../play/record.ts';

/** A place in a record. Going forward costs only the entries passed, however long the game. */
export class Playhead {
  readonly #record: GameRecord;
  #match: Match;

  constructor(record: GameRecord) {
    this.#record = record;
    this.#match = matchAt(record, 0);
  }

  /** The game after so many entries. It changes with the next call. */
  seek(count: number): Match {
    if (count < this.#match.record.entries.length) this.#match = matchAt(this.#record, 0);
    const played = this.#match.record.entries.length;
    for (const entry of this.#record.entries.slice(played, count)) this.#match.replayEntry(entry);
    return this.#match;
  }
}
