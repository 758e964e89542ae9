import type { Review } from '../../../core/coach.ts';
import type { Match } from '../../../play/match.ts';
import { matchAt } from '../../../play/played-game.ts';
import type { GameRecord } from '../../../play/record.ts';
import type { Sight } from '../../games/view.ts';

/** Winds a record to any move. Going forward plays on from where it was, so playback costs one move a step. */
export class Tape {
  readonly #record: GameRecord;
  readonly #moves: Review['moves'];
  #match: Match;
  #step = 0;

  constructor(record: GameRecord, { moves }: Review) {
    this.#record = record;
    this.#moves = moves;
    this.#match = matchAt(record, 0);
  }

  /** What the player saw before move `step`, or after the last. */
  sightAt(step: number): Sight {
    const moves = this.#moves;
    const count = moves[step]?.entry ?? (moves.at(-1)?.entry ?? -1) + 1;
    if (count < this.#match.record.entries.length) this.#match = matchAt(this.#record, 0);
    const match = this.#match;
    const before = match.position();
    const [events = []] = this.#record.entries
      .slice(match.record.entries.length, count)
      .map((entry) => match.replayEntry(entry));
    const last = step === this.#step + 1 ? { before, events, since: performance.now() } : undefined;
    this.#step = step;
    return { position: match.position(), outcome: match.outcome, reveal: match.reveal(), last };
  }
}
