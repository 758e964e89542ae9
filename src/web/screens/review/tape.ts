import type { Review } from '../../../core/coach.ts';
import { Playhead } from '../../../records/playhead.ts';
import type { GameRecord } from '../../../records/record.ts';
import type { ViewState } from '../../games/view.ts';

/** Winds a record to any move of its review. */
export class Tape {
  readonly #playhead: Playhead;
  readonly #moves: Review['moves'];
  #shown: { step: number; position: ViewState['position'] } | undefined;

  constructor(record: GameRecord, { moves }: Review) {
    this.#playhead = new Playhead(record);
    this.#moves = moves;
  }

  /** What the player saw before move `step`, or after the last. One step forward is animated. */
  sightAt(step: number): ViewState {
    const moves = this.#moves;
    const match = this.#playhead.seek(moves[step]?.entry ?? (moves.at(-1)?.entry ?? -1) + 1);
    const position = match.position();
    const before = this.#shown?.step === step - 1 ? this.#shown.position : undefined;
    const last = before && { before, events: this.#playhead.events, since: performance.now() };
    this.#shown = { step, position };
    return { position, outcome: match.outcome, reveal: match.reveal(), last };
  }
}
