import { batch, signal } from '@preact/signals-core';
import { loadPuzzleSession, PUZZLE_GAME, type PuzzleResult, type PuzzleSession } from '../../games/jobs.ts';
import { Clock } from '../../records/clock.ts';
import { makeId } from '../../records/ids.ts';
import { type PuzzleItem, puzzleSource, type TrainingMode, type TrainingServices } from './puzzle-sources.ts';
import { playerRating, type Rating } from './rating.ts';
import { bestRun, dailyPuzzleResult, unfinishedStreak, wasRated } from './results.ts';
import { StormClock } from './storm-clock.ts';

/** One puzzle of a run. */
export interface PuzzleRound extends PuzzleItem {
  readonly session: PuzzleSession;
  /** Counts from 1. */
  readonly number: number;
}

/** What a screen shows. While the next puzzle is made, `round` is still the last one. */
export interface RunState {
  readonly phase: 'loading' | 'puzzle' | 'summary' | 'failed';
  readonly round?: PuzzleRound;
  readonly solved: number;
  readonly missed: readonly PuzzleRound[];
  /** No more puzzles will be set, though missed ones can be looked at. */
  readonly ended: boolean;
  /** The latest answer, with the rating points or Storm seconds that it gained or lost. */
  readonly last?: { readonly solved: boolean; readonly change: number };
  readonly rating: Rating;
  readonly error?: unknown;
}

/** How many puzzles are made ahead. A rated one depends on the result before it, so it waits for that. */
const AHEAD = 3;

/** A sitting of puzzles in one mode, with no screen. It records each answer. Call `next` to begin, and `close` to leave. */
export class TrainingRun {
  readonly mode: TrainingMode;
  readonly state;
  readonly storm: StormClock | undefined;
  /** For Storm and Streak, the best before this run. */
  readonly best: number;
  readonly #services: TrainingServices;
  readonly #id: string;
  readonly #closing = new AbortController();
  readonly #source: AsyncGenerator<PuzzleItem, void>;
  readonly #ahead: Promise<IteratorResult<PuzzleItem, void>>[] = [];
  #toReview: PuzzleRound[] = [];
  #clock = new Clock(() => performance.now());
  #advancing: Promise<void> | undefined;
  #isHidden = false;

  /** Without a seed, rated puzzles and Streak go on from where the log leaves off. */
  constructor(mode: TrainingMode, services: TrainingServices, seed?: string) {
    const attempts = services.attemptLog.attempts.peek();
    this.mode = mode;
    this.#services = services;
    const resumed = mode.kind === 'streak' && seed === undefined ? unfinishedStreak(attempts) : undefined;
    const solved = resumed?.solved ?? 0;
    this.#id = resumed?.id ?? makeId(new Date().toISOString());
    const start = { seed: seed ?? (mode.kind === 'rated' ? undefined : this.#id), first: solved };
    this.#source = puzzleSource(mode, services, start, this.#closing.signal);
    this.state = signal<RunState>({
      phase: 'loading',
      solved,
      missed: [],
      ended: false,
      rating: playerRating(attempts),
    });
    this.storm = mode.kind === 'storm' ? new StormClock(() => this.#end()) : undefined;
    const earlier = attempts.filter(({ subject }) => subject !== this.#id);
    this.best = mode.kind === 'storm' || mode.kind === 'streak' ? bestRun(earlier, mode.kind) : 0;
  }

  /** Whether a puzzle may be passed over unanswered. */
  get canSkip(): boolean {
    return this.mode.kind === 'mistake' || this.mode.kind === 'practice';
  }

  /** Storm and Streak count a score, and go straight on after an answer. */
  get isScored(): boolean {
    return this.mode.kind === 'storm' || this.mode.kind === 'streak';
  }

  /** For the daily puzzle, the attempt that counts. */
  get dailyResult() {
    const { mode } = this;
    return mode.kind === 'daily'
      ? dailyPuzzleResult(this.#services.attemptLog.attempts.value, mode.day)
      : undefined;
  }

  /** Goes on to the next puzzle or the summary, unless one waits that must be answered. It settles once that is on show. */
  next(): Promise<void> {
    const { phase, round, ended } = this.state.peek();
    if (this.#advancing) return this.#advancing;
    if (ended) {
      const missed = this.#toReview.shift();
      this.#update(missed ? { phase: 'puzzle', round: missed } : { phase: 'summary' });
    } else if (
      phase === 'loading' ||
      (phase === 'puzzle' && (this.canSkip || round?.session.verdict.peek()))
    ) {
      this.#advancing = this.#advance();
    }
    return this.#advancing ?? Promise.resolve();
  }

  /** Settles once the puzzle that is being made, if any, is on show. */
  async settled(): Promise<void> {
    await this.#advancing;
  }

  /** From the summary, steps through the missed puzzles with their verdicts. */
  reviewMissed(): void {
    this.#toReview = [...this.state.peek().missed];
    void this.next();
  }

  /** No time passes while the puzzle cannot be seen. */
  hide(hidden: boolean): void {
    this.#isHidden = hidden;
    this.#runClocks();
  }

  close(): void {
    this.hide(true);
    this.#closing.abort();
  }

  async #advance(): Promise<void> {
    this.#update({ phase: 'loading' });
    try {
      const { PuzzleSession } = await loadPuzzleSession();
      const { value: item } = await (this.#ahead.shift() ?? this.#source.next());
      if (!item) return this.#end();
      if (this.mode.kind !== 'rated') this.#makeAhead(AHEAD);
      const session = new PuzzleSession(item.puzzle, (result) => batch(() => this.#answer(round, result)));
      const { round: last, solved } = this.state.peek();
      const round: PuzzleRound = { ...item, session, number: (last?.number ?? solved) + 1 };
      this.#clock = new Clock(() => performance.now());
      this.#update({ phase: 'puzzle', round });
    } catch (error) {
      if (!this.#closing.signal.aborted) this.#update({ phase: 'failed', error });
    } finally {
      this.#advancing = undefined;
    }
  }

  #makeAhead(count: number): void {
    while (this.#ahead.length < count) {
      const making = this.#source.next();
      // A failure is shown when its puzzle's turn comes.
      making.catch(() => {});
      this.#ahead.push(making);
    }
  }

  #answer(round: PuzzleRound, { solved, answer }: PuzzleResult): void {
    const before = this.state.peek();
    if (before.ended || before.round !== round || this.storm?.msLeft === 0) return;
    const { attemptLog } = this.#services;
    const { position, tier, pattern, rating: puzzleRating } = round.puzzle;
    const isSecondTry = this.mode.kind === 'rated' && wasRated(attemptLog.attempts.peek(), position);
    const kind = isSecondTry ? 'practice' : this.mode.kind;
    const subject = this.isScored ? this.#id : round.subject;
    const puzzle = { position, tier, pattern, rating: puzzleRating };
    void attemptLog.record({ game: PUZZLE_GAME, kind, subject, solved, ms: this.#clock.ms, answer, puzzle });
    if (this.mode.kind === 'rated') this.#makeAhead(1);

    const rating = kind === 'rated' ? playerRating(attemptLog.attempts.peek()) : before.rating;
    const change = this.storm?.answer(solved) ?? Math.round(rating.rating) - Math.round(before.rating.rating);
    this.#update({
      rating,
      last: { solved, change },
      solved: before.solved + Number(solved),
      missed: solved ? before.missed : [...before.missed, round],
      ended: kind === 'daily' || (kind === 'streak' && !solved),
    });
    if (this.storm?.msLeft === 0) this.#end();
    else if (kind === 'storm' || (kind === 'streak' && solved)) void this.next();
  }

  #end(): void {
    this.#update({ phase: 'summary', ended: true });
  }

  #update(changes: Partial<RunState>): void {
    this.state.value = { ...this.state.peek(), ...changes };
    this.#runClocks();
  }

  #runClocks(): void {
    const { phase, ended } = this.state.peek();
    const running = phase === 'puzzle' && !ended && !this.#isHidden;
    if (running) this.#clock.start();
    else this.#clock.stop();
    this.storm?.run(running);
  }
}
