import { batch, signal } from '@preact/signals';
import type { Advice } from '../core/coach.ts';
import type { Problem } from '../core/error.ts';
import type { Kind } from '../core/game.ts';
import type { HintOf } from '../games/coaches.ts';
import type { GameName } from '../games/list.ts';
import type { Match } from '../play/match.ts';
import { explain } from '../text/explain.ts';
import { endingOf, gameWords } from '../text/games.ts';
import { hintLevels, hintLines } from '../text/hints.ts';
import { plainWords } from '../text/plain.ts';
import { playWords } from '../text/web/play.ts';
import type { Sight } from './games/view.ts';
import { inWorker } from './jobs.ts';
import { announce, complain } from './messages.ts';
import { language } from './preferences.ts';

interface PlayOptions<K extends Kind> {
  /** A refusal is not worth a message: a click on an open cell, say. */
  readonly quiet?: boolean;
  /** More for a screen reader to say about the new position. */
  readonly detail?: (position: K['position']) => string;
}

const LOGGED_TURNS = 40;

/** A match on screen: what is shown of it, and what the coach is working on. */
export class Session<K extends Kind = Kind, A extends Advice = Advice> {
  readonly match: Match<K>;
  readonly sight;
  readonly paused = signal(false);
  /** Why the last action was refused. */
  readonly warning = signal<Problem | undefined>(undefined);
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
    this.sight = signal<Sight<K, A>>(this.#look());
  }

  play(action: string, { quiet, detail }: PlayOptions<K> = {}): boolean {
    if (this.paused.peek() || this.tutor?.allows?.(action) === false) return false;
    const { match } = this;
    const before = this.sight.peek().position;
    const result = match.play(action);
    if (!result.ok) {
      if (!quiet) this.refuse(result.refusal);
      return false;
    }
    const { events } = result;
    const undone = result.action === 'undo';
    batch(() => {
      this.cancelHint();
      this.warning.value = undefined;
      this.sight.value = { ...this.#look(), last: { before, events, since: performance.now() } };
      const log = this.log.peek();
      this.log.value = undone
        ? log.slice(1)
        : [{ turn: match.record.entries.length, events }, ...log.slice(0, LOGGED_TURNS)];
    });
    const ending = endingOf(match, language.peek());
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
    this.warning.value = problem;
    announce(explain(problem, language.peek()));
  }

  /** Shows the hint, or its next level. */
  hint(): void {
    const { position, hint, outcome } = this.sight.peek();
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
      .then((found) => this.#showHint(found), complain)
      .finally(() => {
        if (!cancelled.aborted) this.thinking.value = false;
      });
  }

  /** The hint on show, in words. */
  hintLines(): string[] {
    const { position, hint } = this.sight.value;
    return hint ? hintLines(position, hint.hint as HintOf<GameName>, hint.level, language.value) : [];
  }

  cancelHint(): void {
    this.#hintWork?.abort();
    this.thinking.value = false;
    if (this.sight.peek().hint) this.show({ hint: undefined });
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

  show(change: Partial<Sight<K, A>>): void {
    this.sight.value = { ...this.sight.peek(), ...change };
  }

  close(): void {
    this.#hintWork?.abort();
    this.#chancesWork?.abort();
  }

  #look(): Sight<K, A> {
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
    const { position, outcome } = this.sight.peek();
    if (!this.showsChances.peek() || outcome !== 'unfinished') return;
    this.#chancesWork = new AbortController();
    inWorker<A['solution']>('solve', [position], this.#chancesWork.signal).then((chances) => {
      if (!this.match.assisted) this.match.noteHint();
      this.show({ chances });
    }, complain);
  }
}
