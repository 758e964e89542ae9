import { type Action, type ActionRefusal, formatAction, type Grammar, parseAction } from '../core/action.ts';
import type { Clicks } from '../core/coach.ts';
import { excerpt, type Fail, type Problem, raise } from '../core/error.ts';
import type { Game, GameState, GameTypes, Outcome, Score, Step } from '../core/game.ts';
import { Random } from '../core/random.ts';
import { GAMES, parseGameName } from '../games/list.ts';
import { Clock } from './clock.ts';
import { type GameRecord, RECORD_VERSION, type RecordEntry, type RecordHeader } from './record.ts';

export type MatchRefusal = ActionRefusal | { code: 'game-ended' } | { code: 'nothing-to-undo' };

export type PlayResult<K extends GameTypes> =
  /** `action` is the one spelling of what was done. */
  | { readonly ok: true; readonly action: string; readonly events: readonly K['event'][] }
  | { readonly ok: false; readonly refusal: K['refusal'] | MatchRefusal };

/** How a game first ended. Statistics count that, whatever undo made of it later. */
export interface Ending {
  readonly outcome: Outcome;
  readonly ms: number;
  readonly score: Score;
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
const fail: Fail<MatchProblem> = raise;

const COMMON_VERBS = [
  { name: 'undo', aliases: ['u', 'urungkan', 'batal'] },
  { name: 'stop', aliases: ['berhenti'] },
];

/** Ten characters of 32 that are hard to mistake for each other. */
export function randomSeed(): string {
  const letters = '0123456789abcdefghjkmnpqrstvwxyz';
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => letters[byte % 32]).join('');
}

/** Statistics know a repeated game by its seed, so a given board always gets the same one. */
function seedFor(settings: object): string {
  if (!('layout' in settings && typeof settings.layout === 'string')) return randomSeed();
  return `board-${new Random(settings.layout).below(36 ** 6).toString(36)}`;
}

/** Ids sort by date, so the newest games are found without opening any. */
export function newId(date: string): string {
  return `${date.slice(0, 10).replaceAll('-', '')}-${date.slice(11, 23).replace(/\D/g, '')}-${randomSeed().slice(4)}`;
}

/** One game in progress: its rules, undo, the clock, and the record that it writes as it goes. */
export class Match<K extends GameTypes = GameTypes> {
  readonly game: Game<K>;
  readonly settings: K['settings'];
  readonly header: RecordHeader;
  /** @internal Called with each new entry before `play` returns, to save it. */
  onEntry: ((entry: RecordEntry) => void) | undefined;
  readonly #grammar: Grammar;
  readonly #round: GameState<K>;
  readonly #clock: Clock;
  readonly #entries: RecordEntry[] = [];
  readonly #undos: (() => void)[] = [];
  #stopped = false;
  #assisted: boolean;
  #clicks: Clicks | undefined;
  #savedClicks: Clicks | undefined;
  #firstEnding: Ending | undefined;

  private constructor(game: Game<K>, header: RecordHeader, now = () => performance.now()) {
    this.game = game;
    this.settings = game.checkSettings(header.settings);
    this.header = { ...header, settings: this.settings };
    this.#grammar = { ...game.grammar, verbs: [...game.grammar.verbs, ...COMMON_VERBS] };
    this.#round = game.start(this.settings, header.seed);
    this.#clock = new Clock(now);
    this.#assisted = header.retry === true;
  }

  /** Starts a game. Throws a `PetakError` if the settings are impossible. */
  static start<K extends GameTypes>(
    game: Game<K>,
    settings: K['settings'],
    options: MatchOptions = {},
  ): Match<K> {
    return new Match(game, newHeader(game, settings, options.seed ?? seedFor(settings)), options.now);
  }

  /** Plays a record again, to go on from its end. The clock stays stopped until `resume` or the next action. */
  static replay(record: GameRecord, options: Pick<MatchOptions, 'now'> = {}): Match {
    const match = new Match<GameTypes>(GAMES[parseGameName(record.header.game)], record.header, options.now);
    for (const entry of record.entries) match.replayEntry(entry);
    return match;
  }

  get outcome(): Outcome {
    return this.#stopped ? 'stopped' : this.#round.outcome;
  }

  /** Whether a hint, an undo or an earlier look at the board has helped. */
  get assisted(): boolean {
    return this.#assisted;
  }

  /** The game's clock. */
  get ms(): number {
    return this.#clock.ms;
  }

  get record(): GameRecord {
    return { header: this.header, entries: this.#entries };
  }

  /** @internal A won game is final: a slip of the finger must not cost its best time. */
  get canUndo(): boolean {
    return this.#undos.length > 0 && this.outcome !== 'won';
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
  ending(): Ending {
    const { outcome, ms } = this;
    return this.#firstEnding ?? { outcome, ms, score: this.score(), entries: this.#entries.length };
  }

  position(): K['position'] {
    return this.#round.position();
  }

  /** What was hidden, once the game has ended. */
  reveal(): K['reveal'] | undefined {
    return this.outcome === 'unfinished' ? undefined : this.#round.reveal();
  }

  /** The kills, or the board's 3BV. 3BV says something about the mines, so show it only at the end. */
  score(): Score {
    return this.#round.score();
  }

  /** Plays an action as a person or a bot would write it, `undo` and `stop` included. A refusal changes nothing. */
  play(text: string): PlayResult<K> {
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

  /** Stops the clock, and notes its time in the record. */
  pause(): void {
    if (!this.#clock.running) return;
    this.#clock.stop();
    this.#write({ ms: this.ms });
  }

  resume(): void {
    if (this.#round.started && this.outcome === 'unfinished') this.#clock.start();
  }

  /** @internal Whether the board is the same whatever is played first. */
  get boardIsFixed(): boolean {
    return this.#round.retrySettings() !== undefined;
  }

  /** A new match on the same board. It counts as assisted, unless this one has shown nothing of it. */
  retry(): Match<K> {
    const header = newHeader(this.game, this.#round.retrySettings() ?? this.settings, this.header.seed);
    const seen = this.#assisted || (this.boardIsFixed && this.#entries.length > 0);
    return new Match(this.game, { ...header, ...(seen && { retry: true }) });
  }

  /** @internal Adds a stored entry, and returns what its action caused. Throws if the rules refuse it. */
  replayEntry(entry: RecordEntry): readonly K['event'][] {
    const { action, layout } = entry;
    const done = action === undefined || action === 'hint' ? undefined : this.#apply(action, layout);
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
    this.#keep(entry);
    return done?.events ?? [];
  }

  #apply(
    text: string,
    layout?: string,
  ): (Omit<Step<K>, 'undo'> & { action: string }) | K['refusal'] | MatchRefusal {
    const action = parseAction(text, this.#grammar);
    if ('code' in action) return action;
    if (action.verb === 'undo') return this.#undo();
    if (this.outcome !== 'unfinished') return { code: 'game-ended' };
    const step = this.#step(action, layout);
    if ('code' in step) return step;
    this.#undos.push(step.undo);
    return { action: formatAction(action), events: step.events, layout: step.layout };
  }

  #step(action: Action, layout: string | undefined): Step<K> | K['refusal'] {
    if (action.verb !== 'stop') return this.#round.apply(action, layout);
    this.#stopped = true;
    const undo = () => {
      this.#stopped = false;
    };
    return { events: [], undo };
  }

  #undo(): { action: string; events: [] } | MatchRefusal {
    if (!this.canUndo) return { code: this.outcome === 'won' ? 'game-ended' : 'nothing-to-undo' };
    this.#firstEnding ??= this.outcome === 'unfinished' ? undefined : this.ending();
    this.#undos.pop()?.();
    this.#assisted = true;
    return { action: 'undo', events: [] };
  }

  #write(entry: RecordEntry): void {
    const counted = this.#clicks === this.#savedClicks ? entry : { ...entry, clicks: this.#clicks };
    this.#keep(counted);
    this.onEntry?.(counted);
  }

  #keep(entry: RecordEntry): void {
    this.#entries.push(entry);
    this.#savedClicks = this.#clicks;
  }
}

function newHeader<K extends GameTypes>(game: Game<K>, settings: K['settings'], seed: string): RecordHeader {
  const date = new Date().toISOString();
  const name = parseGameName(game.name);
  return {
    petak: RECORD_VERSION,
    id: newId(date),
    game: name,
    rules: game.rulesVersion,
    settings,
    seed,
    date,
  };
}
