import { batch, signal } from '@preact/signals';
import type { Advice } from '../core/coach.ts';
import type { Problem } from '../core/error.ts';
import type { GameTypes } from '../core/game.ts';
import type { HintOf } from '../games/coaches.ts';
import type { GameName } from '../games/list.ts';
import { inWorker } from '../platform/browser/start-worker.ts';
import type { Match } from '../records/match.ts';
import { explain } from '../text/explain.ts';
import { endingWords, gameWords } from '../text/games.ts';
import { hintLevels, hintLines } from '../text/hints.ts';
import { plainWords } from '../text/plain.ts';
import { playWords } from '../text/web/play.ts';
import type { ViewState } from '../web/games/view.ts';
import { announce, showError } from '../web/messages.ts';
import { language } from '../web/preferences.ts';

interface PlayOptions<K extends GameTypes> {
  /** A refusal is not worth a message: a click on an open cell, say. */
  readonly quiet?: boolean;
  /** More for a screen reader to say about the new position. */
  readonly detail?: (position: K['position']) => string;
}

const LOGGED_TURNS = 40;

/** A match on screen: what is shown of it, and what the coach is working on. */
export class PlaySession<K extends GameTypes = GameTypes, A extends Advice = Advice> {
  readonly match: Match<K>;
  readonly view;
  readonly paused = signal(false);
  /** Why the last action was refused. */
  readonly refusal = signal<Problem | undefined>(undefined);
  /** What the latest actions caused, newest first. */
  readonly log = signal<readonly { readonly turn: number; readonly events: readonly K['event'][] }[]>([]);
  readonly thinking = signal(false);
  readonly showsChances = signal(false);
  /** A lesson may forbid an action, and it and a review's trial hear of each one played. */
  tutor: { allows?(action: string): boolean; played(action: string): void } | undefined;
  #hintLevel = 0;
  #hintWork: AbortController | undefined;
  #chancesWork: AbortController | undefined;

  constructor(match: Match<K>) {
    this.match = match;
    this.view = signal<ViewState<K, A>>(this.#look());
  }

  play(action: string, { quiet, detail }: PlayOptions<K> = {}): boolean {
    if (this.paused.peek() || this.tutor?.allows?.(action) === false) return false;
    const { match } = this;
    const before = this.view.peek().position;
    const result = match.play(action);
    if (!result.ok) {
      if (!quiet) this.refuse(result.refusal);
      return false;
    }
    const { events } = result;
    const undone = result.action === 'undo';
    batch(() => {
      this.cancelHint();
      this.refusal.value = undefined;
      this.view.value = { ...this.#look(), last: { before, events, since: performance.now() } };
      const log = this.log.peek();
      this.log.value = undone
        ? log.slice(1)
        : [{ turn: match.record.entries.length, events }, ...log.slice(0, LOGGED_TURNS)];
    });
    const ending = endingWords(match, language.peek());
    announce(
      ...(undone
        ? [plainWords[language.peek()].undone]
        : gameWords(match.header.game, language.peek()).events(events)),
      ...(ending ? [ending.title, ...ending.lines] : [detail?.(match.position()) ?? '']),
    );
    this.tutor?.played(result.action);
    this.#findChances();
    return true;
  }

  refuse(problem: Problem): void {
    this.refusal.value = problem;
    announce(explain(problem, language.peek()));
  }

  /** Shows the hint, or its next level. */
  hint(): void {
    const { position, hint, outcome } = this.view.peek();
    if (outcome !== 'unfinished' || this.paused.peek()) return;
    // Presses count even while the hint is being worked out.
    const asked = hint?.level ?? (this.thinking.peek() ? this.#hintLevel : 0);
    this.#hintLevel = Math.min(asked + 1, hintLevels(this.match.header.game));
    if (hint) this.#showHint(hint.hint);
    if (asked > 0) return;
    this.#hintWork = new AbortController();
    this.thinking.value = true;
    const { signal: cancelled } = this.#hintWork;
    inWorker<A['hint']>('hint', [position], cancelled)
      .then((found) => this.#showHint(found), showError)
      .finally(() => {
        if (!cancelled.aborted) this.thinking.value = false;
      });
  }

  /** The hint on show, in words. */
  hintLines(): string[] {
    const { position, hint } = this.view.value;
    return hint ? hintLines(position, hint.hint as HintOf<GameName>, hint.level, language.value) : [];
  }

  cancelHint(): void {
    this.#hintWork?.abort();
    this.thinking.value = false;
    if (this.view.peek().hint) this.show({ hint: undefined });
  }

  toggleChances(): void {
    if (this.paused.peek()) return;
    this.showsChances.value = !this.showsChances.peek();
    this.show({ chances: undefined });
    this.#findChances();
  }

  togglePause(): void {
    if (this.match.outcome !== 'unfinished') return;
    const paused = !this.paused.peek();
    this.paused.value = paused;
    if (paused) this.match.pause();
    else this.match.resume();
    announce(playWords[language.peek()][paused ? 'paused' : 'resumed']);
  }

  show(change: Partial<ViewState<K, A>>): void {
    this.view.value = { ...this.view.peek(), ...change };
  }

  close(): void {
    this.#hintWork?.abort();
    this.#chancesWork?.abort();
  }

  #look(): ViewState<K, A> {
    const { match } = this;
    return { position: match.position(), outcome: match.outcome, reveal: match.reveal() };
  }

  #showHint(hint: A['hint']): void {
    this.match.noteHint();
    this.show({ hint: { hint, level: this.#hintLevel } });
    announce(...this.hintLines());
  }

  #findChances(): void {
    this.#chancesWork?.abort();
    const { position, outcome } = this.view.peek();
    if (!this.showsChances.peek() || outcome !== 'unfinished') return;
    this.#chancesWork = new AbortController();
    inWorker<A['solution']>('solve', [position], this.#chancesWork.signal).then((chances) => {
      if (!this.match.assisted) this.match.noteHint();
      this.show({ chances });
    }, showError);
  }
}
