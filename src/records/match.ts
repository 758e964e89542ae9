import { type Action, type ActionRefusal, formatAction, type Grammar, parseAction } from '../core/action.ts';
import { excerpt, fail, type Problem } from '../core/error.ts';
import type { Game, GameState, GameTypes, Outcome, Step } from '../core/game.ts';
import type { Point } from '../core/grid.ts';
import { type PathKind, PathWriter } from '../core/pointer-path.ts';
import type { Clicks, RecordEntry } from '../core/record-entry.ts';
import { latestRules, storedRules } from '../core/rules.ts';
import { INVISIBLE } from '../core/text-file.ts';
import type { AnyGameTypes } from '../games/list.ts';
import { gameByName, parseGameName } from '../games/list.ts';
import { Clock } from './clock.ts';
import { makeId, randomSeed } from './ids.ts';
import { type GameRecord, RECORD_VERSION, type RecordHeader } from './record.ts';

export type MatchRefusal = ActionRefusal | { code: 'game-ended' } | { code: 'nothing-to-undo' };

export type PlayResult<T extends GameTypes = GameTypes> =
  /** `action` is the one spelling of what was done. */
  | { readonly ok: true; readonly action: string; readonly events: readonly T['event'][] }
  | { readonly ok: false; readonly refusal: T['refusal'] | MatchRefusal };

/** How a game first ended. Statistics count that, whatever undo made of it later. */
export interface Ending<T extends GameTypes = GameTypes> {
  readonly outcome: Outcome;
  readonly ms: number;
  readonly score: T['score'];
  /** How many entries of the record lead up to it. */
  readonly entries: number;
}

export interface MatchOptions {
  /** Any text. Random if left out. */
  readonly seed?: string;
  /** The time in milliseconds, for tests and for replays that bring their own. */
  readonly now?: () => number;
}

export type MatchProblem = { code: 'bad-entry'; entry: number; action: string; cause: Problem };

export const COMMON_VERBS = [
  { name: 'undo', aliases: ['u', 'urungkan', 'batal'] },
  { name: 'stop', aliases: ['berhenti'] },
];

/** A fast mouse reports a thousand moves a second, and a path needs no more than a hundred. */
const MOVE_INTERVAL_MS = 10;

const SKIPPED: Step<never> = { events: [], undo() {} };

/** One game in progress: its rules, undo, the clock, and the record that it writes as it goes. */
export class Match<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly settings: T['settings'];
  readonly header: RecordHeader;
  readonly #listeners = new Set<(entry: RecordEntry) => void>();
  readonly #grammar: Grammar;
  readonly #state: GameState<T>;
  readonly #clock: Clock;
  readonly #entries: RecordEntry[] = [];
  /** The actions that have not been taken back. */
  readonly #steps: Step<T>[] = [];
  readonly #path = new PathWriter();
  #movedAt = -Infinity;
  #stopped = false;
  #assisted: boolean;
  #clicks: Clicks | undefined;
  #savedClicks: Clicks | undefined;
  #firstEnding: Ending<T> | undefined;

  private constructor(game: Game<T>, header: RecordHeader, now = () => performance.now()) {
    const rules = storedRules(game, header.settings, header.rules);
    this.game = game;
    this.settings = rules.checkSettings(header.settings);
    this.header = { ...header, settings: this.settings };
    this.#grammar = { ...rules.grammar, verbs: [...rules.grammar.verbs, ...COMMON_VERBS] };
    this.#state = rules.start(this.settings, header.seed);
    this.#clock = new Clock(now);
    this.#assisted = header.retry === true;
  }

  /** Starts a game under the latest rules. Throws a `PetakError` if the settings are impossible. */
  static start<T extends GameTypes>(
    game: Game<T>,
    settings: T['settings'],
    options: MatchOptions = {},
  ): Match<T> {
    const { version } = latestRules(game, settings);
    const seed = options.seed ?? game.fixedSeed?.(settings) ?? randomSeed();
    return new Match(game, makeHeader(game.name, version, settings, seed), options.now);
  }

  /** Starts a game from a position. `hidden` is what it does not show, such as `mineCells`. Throws if they clash. */
  static fromPosition<T extends GameTypes>(
    game: Game<T>,
    position: T['position'],
    hidden: Partial<T['reveal']> = {},
    options: MatchOptions = {},
  ): Match<T> {
    return Match.start(game, game.settingsFrom(position, hidden), options);
  }

  /** Plays a record again under its own rules, to go on from its end. The clock waits for `resume` or an action. */
  static replay(record: GameRecord, options: Pick<MatchOptions, 'now'> = {}): Match<AnyGameTypes> {
    const match = new Match(gameByName(parseGameName(record.header.game)), record.header, options.now);
    try {
      record.entries.forEach(
        (entry, at, all) => void match.replayEntry(entry, all[at + 1]?.action === 'undo'),
      );
      return match;
    } catch (error) {
      // Petak 1.0 resumed a game without the invisible characters of its seed, and its browser stored what followed.
      const seed = record.header.seed.replace(INVISIBLE, '');
      if (seed === record.header.seed) throw error;
      return Match.replay({ ...record, header: { ...record.header, seed } }, options);
    }
  }

  /** Whether this is a match of that game. It narrows the match's type. */
  is<Other extends GameTypes>(game: Game<Other>): this is Match<Other> {
    return this.game.name === game.name;
  }

  /** Calls `listener` with each new entry of the record, before `play` returns. Returns a function that ends this. */
  subscribe(listener: (entry: RecordEntry) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  get outcome(): Outcome {
    return this.#stopped ? 'stopped' : this.#state.outcome;
  }

  /** Whether a hint, an undo or an earlier look at the board has helped. */
  get assisted(): boolean {
    return this.#assisted;
  }

  /** The game's clock. */
  get ms(): number {
    return this.#clock.ms;
  }

  /** The record so far. It is a copy, which later play does not change. */
  get record(): GameRecord {
    return { header: this.header, entries: this.#entries.slice() };
  }

  /** @internal What each of the last few actions caused, oldest first, without those that were taken back. */
  latestEvents(count: number): (readonly T['event'][])[] {
    return this.#steps.slice(-count).map(({ events }) => events);
  }

  /** @internal How many actions have been played and not taken back. */
  get stepCount(): number {
    return this.#steps.length;
  }

  /** @internal A won game is final: a slip of the finger must not cost its best time. */
  get canUndo(): boolean {
    return this.#steps.length > 0 && this.outcome !== 'won';
  }

  /** @internal */
  get clockRuns(): boolean {
    return this.#clock.running;
  }

  /** @internal */
  get clicks(): Clicks | undefined {
    return this.#clicks;
  }

  /** @internal The first ending, or the state so far of a game that has had none. */
  ending(): Ending<T> {
    const { outcome, ms } = this;
    return this.#firstEnding ?? { outcome, ms, score: this.score(), entries: this.#entries.length };
  }

  position(): T['position'] {
    return this.#state.position();
  }

  /** What was hidden, once the game has ended. */
  reveal(): T['reveal'] | undefined {
    return this.outcome === 'unfinished' ? undefined : this.#state.reveal();
  }

  /** What the game counts. Minesweeper's says something about the mines, so show it only at the end. */
  score(): T['score'] {
    return this.#state.score();
  }

  /** Plays an action as a person or a bot would write it, `undo` and `stop` included. A refusal changes nothing. */
  play(text: string): PlayResult<T> {
    // Read first, so that the time spent laying and flooding is not the player's.
    const { ms } = this;
    const done = this.#apply(text);
    if ('code' in done) return { ok: false, refusal: done };
    const { action, events, layout } = done;
    if (this.outcome === 'unfinished') this.resume();
    else this.#clock.stop(ms);
    this.#write({ ms, action, ...(layout !== undefined && { layout }) });
    return { ok: true, action, events };
  }

  /** Marks the game as assisted. Call it when the player is shown a hint or the chances. */
  noteHint(): void {
    if (this.outcome !== 'unfinished' || this.#entries.at(-1)?.action === 'hint') return;
    this.#assisted = true;
    this.#write({ ms: this.ms, action: 'hint' });
  }

  /** @internal Counts a mouse click, before the action it causes, if any. */
  countClick(button: keyof Clicks): void {
    if (this.outcome !== 'unfinished') return;
    const clicks = this.#clicks ?? { left: 0, right: 0, chord: 0 };
    this.#clicks = { ...clicks, [button]: clicks[button] + 1 };
  }

  /** @internal Adds to the pointer's path, which is saved with the next entry. Moves count while the clock runs. */
  notePointer(kind: PathKind, { x, y }: Point): void {
    if (this.outcome !== 'unfinished') return;
    const { ms } = this;
    if (kind === 'move') {
      if (!this.#clock.running || ms - this.#movedAt < MOVE_INTERVAL_MS) return;
      this.#movedAt = ms;
    }
    this.#path.add(ms, kind, x, y);
  }

  /** Stops the clock, and notes its time in the record. */
  pause(): void {
    if (!this.#clock.running) return;
    this.#clock.stop();
    this.#write({ ms: this.ms });
  }

  resume(): void {
    if (this.#state.started && this.outcome === 'unfinished') this.#clock.start();
  }

  /** @internal Runs the clock before any move, and puts it forward to `ms`: a race's clock waits for nobody. */
  runClockFrom(ms: number): void {
    if (this.outcome !== 'unfinished') return;
    if (ms > this.ms) this.#clock.stop(ms);
    this.#clock.start();
  }

  /** @internal Whether the board is the same whatever is played first. */
  get boardIsFixed(): boolean {
    return this.#state.retrySettings() !== undefined;
  }

  /** A new match on the same board and rules. It counts as assisted, unless this one has shown nothing of it. */
  retry(): Match<T> {
    const { game, rules, seed, source, linked, ghost } = this.header;
    const settings = this.#state.retrySettings() ?? this.settings;
    // Another program's replay has no seed of its own.
    const header = makeHeader(game, rules, settings, (source && this.game.fixedSeed?.(settings)) || seed);
    const seen = this.#assisted || (this.boardIsFixed && this.#entries.length > 0);
    return new Match(this.game, {
      ...header,
      ...(seen && { retry: true }),
      ...(linked && { linked }),
      ...(ghost && { ghost }),
    });
  }

  /**
   * @internal Adds a stored entry, and returns what its action caused. Throws if the rules refuse it. An action that
   * `isUndone` by the next entry may only be checked, and cause nothing.
   */
  replayEntry(entry: RecordEntry, isUndone = false): readonly T['event'][] {
    const { action, layout } = entry;
    const done =
      action === undefined || action === 'hint' ? undefined : this.#apply(action, layout, isUndone);
    if (done && 'code' in done) {
      fail({
        code: 'bad-entry',
        entry: this.#entries.length + 1,
        action: excerpt(action ?? ''),
        cause: done,
      });
    }
    if (action === 'hint') this.#assisted = true;
    this.#clock.stop(entry.ms);
    this.#clicks = entry.clicks ?? this.#clicks;
    this.#path.length += entry.pointer?.length ?? 0;
    this.#append(entry);
    return done?.events ?? [];
  }

  #apply(
    text: string,
    layout?: string,
    isUndone = false,
  ): (Omit<Step<T>, 'undo'> & { action: string }) | T['refusal'] | MatchRefusal {
    const action = parseAction(text, this.#grammar);
    if ('code' in action) return action;
    if (action.verb === 'undo') return this.#undo();
    if (this.outcome !== 'unfinished') return { code: 'game-ended' };
    const step = isUndone && this.#state.canSkip?.(action) ? SKIPPED : this.#step(action, layout);
    if ('code' in step) return step;
    this.#steps.push(step);
    return { action: formatAction(action), events: step.events, layout: step.layout };
  }

  #step(action: Action, layout: string | undefined): Step<T> | T['refusal'] {
    if (action.verb !== 'stop') return this.#state.apply(action, layout);
    this.#stopped = true;
    const undo = () => {
      this.#stopped = false;
    };
    return { events: [], undo };
  }

  #undo(): { action: string; events: [] } | MatchRefusal {
    if (!this.canUndo) return { code: this.outcome === 'won' ? 'game-ended' : 'nothing-to-undo' };
    this.#firstEnding ??= this.outcome === 'unfinished' ? undefined : this.ending();
    this.#steps.pop()?.undo();
    this.#assisted = true;
    return { action: 'undo', events: [] };
  }

  #write(entry: RecordEntry): void {
    const clicks = this.#clicks !== this.#savedClicks && { clicks: this.#clicks };
    const whole = { ...entry, ...clicks, ...this.#path.take() };
    this.#append(whole);
    for (const listener of [...this.#listeners]) listener(whole);
  }

  #append(entry: RecordEntry): void {
    this.#entries.push(entry);
    this.#savedClicks = this.#clicks;
  }
}

function makeHeader(game: string, rules: number, settings: object, seed: string): RecordHeader {
  const date = new Date().toISOString();
  return { petak: RECORD_VERSION, id: makeId(date), game: parseGameName(game), rules, settings, seed, date };
}
