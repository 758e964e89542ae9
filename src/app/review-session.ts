import { computed, signal } from '@preact/signals-core';
import type { Review, ReviewedMove } from '../core/coach.ts';
import type { Position } from '../core/game.ts';
import { clamp } from '../core/grid.ts';
import type { Match } from '../records/match.ts';
import { Playhead } from '../records/playhead.ts';
import type { GameRecord } from '../records/record.ts';
import type { Warn } from '../records/record-store.ts';
import { withFault } from '../text/faults.ts';
import type { CoachWords } from '../text/game-words.ts';
import { loadCoachWords } from '../text/games.ts';
import type { Bilingual } from '../text/language.ts';
import type { ReviewWords } from '../text/review-words.ts';
import { Autosaver } from './autosaver.ts';
import type { JobClient } from './job-client.ts';
import type { GameStore } from './store.ts';
import type { ViewState } from './view-state.ts';
import { viewMatch } from './view-state.ts';
import { Walkthrough } from './walkthrough.ts';

/** A review being stepped through. Step n shows the position before move n, and the last step shows the end. */
export class ReviewSession {
  readonly record: GameRecord;
  readonly review: Review;
  readonly words: Bilingual<ReviewWords>;
  readonly step = signal(0);
  /** Undefined at the end. */
  readonly move = computed(() => this.review.moves.at(this.step.value));
  readonly view = computed(() => this.#viewAt(this.step.value));
  /** What there is to say of the move, a step at a time, if it has a proof or a pattern. */
  readonly walkthrough = computed(() => this.explain(this.move.value, this.view.value.position));
  readonly #coachWords: CoachWords;
  readonly #playhead: Playhead;
  #shown: { step: number; position: Position } | undefined;

  constructor(record: GameRecord, review: Review, coachWords: CoachWords) {
    this.record = record;
    this.review = review;
    this.words = withFault(coachWords.review, record.header.fault);
    this.#coachWords = coachWords;
    this.#playhead = new Playhead(record);
  }

  static async open(record: GameRecord, jobs: JobClient, cancelled?: AbortSignal): Promise<ReviewSession> {
    const [review, words] = await Promise.all([
      jobs.run('review', [record], cancelled),
      loadCoachWords(record.header.game),
    ]);
    return new ReviewSession(record, review, words);
  }

  /** Also for a move that the player has tried instead. */
  explain(move: ReviewedMove | undefined, before: Position): Walkthrough | undefined {
    const explanation = move && this.#coachWords.explainMove?.(move, before);
    return explanation && new Walkthrough(explanation);
  }

  goTo(step: number): void {
    this.step.value = clamp(step, 0, this.review.moves.length);
  }

  keyMomentAfter(step: number): number | undefined {
    return this.review.keyMoments.find((key) => key > step);
  }

  /** The step most worth a look: the move that lost, or else the first mistake, or else the end. */
  get turningPoint(): number {
    const { moves, keyMoments, outcome } = this.review;
    const mistakes = keyMoments.filter((index) => moves[index].severity === 'mistake');
    return mistakes.at(outcome === 'lost' ? -1 : 0) ?? moves.length;
  }

  /** Only one step forward has a `last` action to animate. */
  #viewAt(step: number): ViewState {
    const { moves } = this.review;
    const view = viewMatch(this.#playhead.seek(moves.at(step)?.entry ?? (moves.at(-1)?.entry ?? -1) + 1));
    const before = this.#shown?.step === step - 1 ? this.#shown.position : undefined;
    this.#shown = { step, position: view.position };
    if (!before) return view;
    const { events } = this.#playhead;
    return { ...view, last: { action: moves[step - 1].action, before, events, since: performance.now() } };
  }
}

/**
 * A review shows safe cells, so a stored game that can still be played is first marked as assisted. Returns whether
 * this did so.
 */
export async function markForReview(match: Match, store: GameStore, warn: Warn): Promise<boolean> {
  if (match.outcome !== 'unfinished' || match.assisted || match.header.source) return false;
  const saver = new Autosaver(match, store, { failed: warn });
  match.noteHint();
  await saver.close();
  return true;
}
