import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { type Actions, playActions } from '../core/action.ts';
import type { Problem } from '../core/error.ts';
import type { GameTypes } from '../core/game.ts';
import { clamp } from '../core/grid.ts';
import type { Match } from '../records/match.ts';
import type { CoachWords } from '../text/game-words.ts';
import { loadCoachWords } from '../text/games.ts';
import type { Language } from '../text/language.ts';
import type { JobClient } from './job-client.ts';
import { Task } from './task.ts';
import type { ViewState } from './view-state.ts';
import { viewMatch } from './view-state.ts';
import { Walkthrough } from './walkthrough.ts';

/** Why the clock is stopped. It runs when no reason is left. */
export type PauseReason = 'player' | 'hidden' | 'unfocused';

/** A lesson or an exercise that watches the play, and may forbid an action. */
export interface Tutor {
  allows?(action: string): boolean;
  played(action: string): void;
}

const LOGGED_TURNS = 40;

/** A match being played, with its log, pause, hints and chances. Front ends draw its signals and call its methods. */
export class PlaySession<T extends GameTypes = GameTypes> {
  readonly match: Match<T>;
  readonly view: Signal<ViewState<T>>;
  /** These two change seldom, so what reads them is not drawn again after every action. */
  readonly outcome = computed(() => this.view.value.outcome);
  readonly canUndo = computed(() => this.view.value && this.match.canUndo);
  /** Why the last action was refused. */
  readonly refusal = signal<Problem | undefined>(undefined);
  readonly pauses = signal<readonly PauseReason[]>([]);
  readonly paused = computed(() => this.pauses.value.length > 0);
  readonly showsChances = signal(false);
  /** The hint on show a step at a time, if it points at cells. */
  readonly walkthrough = signal<Walkthrough | undefined>(undefined);
  readonly hintTask = new Task();
  readonly chancesTask = new Task();
  /** What each of the latest actions caused, oldest first. It comes from the match, so undo and a reload keep it true. */
  readonly log = computed(
    () => this.view.value && this.match.latestEvents(LOGGED_TURNS).filter(({ length }) => length > 0),
  );
  /** Whether there are hints and undo. */
  readonly offersHelp: boolean = true;
  tutor: Tutor | undefined;
  readonly #jobs: JobClient;
  readonly #onError: (error: unknown) => void;
  /** The match's steps, by index, that carry on the gesture of the step before. The record does not keep this. */
  readonly #continuations = new Set<number>();
  #hintLevel = 0;
  #coachWords: CoachWords | undefined;

  /** `onError` gets the failure of a hint or of the chances. */
  constructor(match: Match<T>, jobs: JobClient, onError: (error: unknown) => void) {
    this.match = match;
    this.view = signal(viewMatch(match));
    this.#jobs = jobs;
    this.#onError = onError;
    computed(() => this.walkthrough.value?.step.value).subscribe((explained) => {
      if (explained !== this.view.peek().explained) this.show({ explained });
    });
  }

  /** Returns whether the action was played. With `quiet` a refusal is not shown, as for a click on an open cell. */
  play(action: string, { quiet = false } = {}): boolean {
    if (this.paused.peek() || this.tutor?.allows?.(action) === false) return false;
    const before = this.view.peek().position;
    const result = this.match.play(action);
    if (!result.ok) {
      if (!quiet) this.refusal.value = result.refusal;
      return false;
    }
    if (result.action === 'undo')
      while (this.#continuations.delete(this.match.stepCount)) this.match.play('undo');
    batch(() => {
      this.closeHint();
      this.refusal.value = undefined;
      const last = { action: result.action, before, events: result.events, since: performance.now() };
      this.view.value = { ...viewMatch(this.match), last };
      this.#findChances();
    });
    this.tutor?.played(result.action);
    return true;
  }

  /**
   * Plays what one gesture stands for, until an action is refused, and returns whether none was. One undo takes it all
   * back. `play` is for a front end that has more to do at each action.
   */
  playGesture(actions: Actions<T['position']>, play = (action: string) => this.play(action)): boolean {
    const first = this.match.stepCount;
    const played = playActions(actions, () => this.match.position(), play);
    for (let step = first + 1; step < this.match.stepCount; step++) this.#continuations.add(step);
    return played;
  }

  /**
   * Shows the hint at a level, or else at the next. Asking counts even while the hint is being worked out. Past the
   * last level, it turns to the next step.
   */
  async hint(level = this.#hintLevel + 1): Promise<void> {
    const { game, header } = this.match;
    const { position, outcome, hint: shown } = this.view.peek();
    if (outcome !== 'unfinished' || this.paused.peek()) return;
    this.refusal.value = undefined;
    const walkthrough = this.walkthrough.peek();
    if (walkthrough && shown?.level === game.hintLevels && level > shown.level) return walkthrough.advance();
    this.#hintLevel = clamp(level, 1, game.hintLevels);
    if (shown) this.#showHint(shown.hint);
    if (shown || this.hintTask.running) return;
    const work = (cancelled: AbortSignal) =>
      Promise.all([this.#jobs.coach(game, 'hint', position, cancelled), loadCoachWords(header.game)]);
    await this.hintTask
      .run(work, ([hint, words]) => {
        this.#coachWords = words;
        this.#showHint(hint);
      })
      .catch((error) => {
        this.closeHint();
        this.#onError(error);
      });
  }

  /** Whether asking again would tell more than the hint on show. */
  get hasMoreHint(): boolean {
    return (this.view.value.hint?.level ?? Infinity) < this.match.game.hintLevels;
  }

  /** The hint on show, in words. */
  hintLines(language: Language): string[] {
    const { position, hint } = this.view.value;
    return (hint && this.#coachWords?.hintLines(position, hint.hint, language, hint.level)) ?? [];
  }

  /** Puts the hint away, or stops looking for it. */
  closeHint(): void {
    this.hintTask.cancel();
    this.#hintLevel = 0;
    this.walkthrough.value = undefined;
    if (this.view.peek().hint) this.show({ hint: undefined });
  }

  toggleChances(): void {
    if (this.paused.peek() || !this.match.game.hasChances) return;
    batch(() => {
      this.showsChances.value = !this.showsChances.peek();
      this.show({ chances: undefined });
      this.#findChances();
    });
  }

  /** An ended game cannot be paused. */
  setPaused(reason: PauseReason, paused: boolean): void {
    const others = this.pauses.peek().filter((other) => other !== reason);
    const reasons = paused && this.match.outcome === 'unfinished' ? [...others, reason] : others;
    if (reasons.length > 0) this.match.pause();
    else this.match.resume();
    this.pauses.value = reasons;
  }

  show(change: Partial<ViewState<T>>): void {
    this.view.value = { ...this.view.peek(), ...change };
  }

  /** Stops the coach's work. */
  close(): void {
    this.hintTask.cancel();
    this.chancesTask.cancel();
  }

  #showHint(hint: T['hint']): void {
    this.match.noteHint();
    const level = this.#hintLevel;
    const explanation = this.#coachWords?.explainHint?.(this.view.peek().position, hint, level);
    batch(() => {
      this.refusal.value = undefined;
      this.walkthrough.value = explanation && new Walkthrough(explanation);
      this.show({ hint: { hint, level }, explained: explanation?.steps[0] });
    });
  }

  #findChances(): void {
    const { position, outcome } = this.view.peek();
    this.chancesTask.cancel();
    if (!this.showsChances.peek() || outcome !== 'unfinished') return;
    this.chancesTask
      .run(
        (cancelled) => this.#jobs.coach(this.match.game, 'solve', position, cancelled),
        (chances) => {
          if (!this.match.assisted) this.match.noteHint();
          this.show({ chances });
        },
      )
      .catch(this.#onError);
  }
}
