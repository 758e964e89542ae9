import type { Action, Grammar } from './action.ts';
import type { Coach, Review, Solution } from './coach.ts';
import type { Problem } from './error.ts';
import type { Point, Size } from './grid.ts';

export const OUTCOMES = ['won', 'lost', 'over', 'stopped', 'unfinished'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the player can see, as plain JSON. Screens, solvers, hints and bots get nothing else. */
export interface Position extends Size {
  readonly game: string;
}

/** What a game counts, by name. */
export type Score = Readonly<Partial<Record<string, number>>>;

/** The types of one game. All are plain data, so they can be sent to and from a worker. */
export interface GameTypes {
  settings: object;
  position: Position;
  /** Something that an action caused. */
  event: { readonly type: string };
  /** Why the rules refuse an action. */
  refusal: Problem;
  /** The problems that this game adds, refusals included. Its words must have a sentence for each. */
  problem: Problem;
  /** What was hidden during play and is shown at the end. */
  reveal: object;
  score: Score;
  solution: Solution;
  /** `action` is null when nothing is left to do. */
  hint: { readonly action: string | null };
  review: Review;
}

/** A legal action's effect. */
export interface Step<T extends GameTypes> {
  readonly events: readonly T['event'][];
  /** Set by an action that generated hidden state. The record keeps it, so that the generator is free to change. */
  readonly layout?: string;
  /** Takes the action back. Steps are undone newest first. */
  undo(): void;
}

/** One game's hidden and visible state. It changes in place, so an action costs only what it changes. */
export interface GameState<T extends GameTypes> {
  readonly outcome: Exclude<Outcome, 'stopped'>;
  /** Whether the player has made the move that starts the clock. Undo does not stop it. */
  readonly started: boolean;
  position(): T['position'];
  /** Applies an action of the grammar, or refuses it and changes nothing. `layout` is the one that a record kept. */
  apply(action: Action, layout?: string): Step<T> | T['refusal'];
  /** @internal Whether a replay may leave out this action if it is undone at once: it is legal, and ends nothing. */
  canSkip?(action: Action): boolean;
  reveal(): T['reveal'];
  score(): T['score'];
  /** The settings that, with the same seed, give this same board again. Undefined while a first click is to decide it. */
  retrySettings(): T['settings'] | undefined;
}

/** One version of the rules of one mode of a game. Once released it never changes, since records replay under it. */
export interface Rules<T extends GameTypes = GameTypes> {
  /** A mode starts at version 2, because Petak 1.0 knows no modes and refuses only by version. */
  readonly version: number;
  /** The `mode` of the settings that these rules play. The standard game has none. */
  readonly mode?: string;
  readonly grammar: Grammar;
  /** Turns unchecked data into complete settings, or throws a `PetakError`. */
  checkSettings(settings: unknown): T['settings'];
  start(settings: T['settings'], seed: string): GameState<T>;
}

export interface NewGameRequest<Settings extends object = object> {
  readonly settings: Settings;
  readonly seed?: string;
  /** Whether the settings need the coach's `prepare` before they can be played. */
  readonly unprepared?: boolean;
  /** For a daily game, its UTC date as YYYY-MM-DD. */
  readonly daily?: string;
}

/** How a game ended. */
export interface GameResult<T extends GameTypes = GameTypes> {
  readonly outcome: Outcome;
  readonly seconds: number;
  readonly score: T['score'];
}

/** A kind of personal best. */
export interface BestKind<T extends GameTypes = GameTypes> {
  readonly name: string;
  readonly better: 'higher' | 'lower';
  /** Undefined for a game that does not compete for it. */
  value(result: GameResult<T>): number | undefined;
}

/** All that the layers above know of a game. */
export interface Game<T extends GameTypes = GameTypes> {
  readonly name: T['position']['game'];
  /** Every released version of every mode, oldest first. */
  readonly rules: readonly Rules<T>[];

  /** Ready-made settings. The first is for newcomers. */
  readonly presets: readonly T['settings'][];
  /** The daily game of a UTC date. */
  daily?(date: string): NewGameRequest<T['settings']>;
  /** The next game after one with these settings: the same kind, on a new board. */
  again(settings: T['settings']): NewGameRequest<T['settings']>;
  /** @internal Whether a game under way is left for another without a question. It can then be gone back to. */
  restartsAtOnce?(settings: T['settings']): boolean;
  /** The settings that start from a position. `hidden` is what the position does not show. */
  settingsFrom(position: T['position'], hidden: Partial<T['reveal']>): T['settings'];
  /** For settings that fix the whole board, a seed that stands for it. Statistics know a repeated game by its seed. */
  fixedSeed?(settings: T['settings']): string | undefined;
  /** The cell that play begins from, if the settings give one. */
  startCell?(settings: T['settings']): Point | undefined;

  /**
   * Games with the same level share their statistics. Its words, such as `expert no-guess`, are translated one by
   * one. `origin` is given where the board came with the game, and the player did not choose it.
   */
  level(settings: T['settings'], origin?: 'imported' | 'retry'): string;
  /** What ranks a game that cannot be won. Undefined for a game that is ranked by winning. */
  points(score: T['score']): number | undefined;
  readonly bests: readonly BestKind<T>[];
  /** How much work a board takes, where boards of one level differ. Best times are also kept for each value. */
  boardDifficulty?(score: T['score']): number | undefined;
  /** Whether the score gives something away, so that it may be shown only at the end. */
  readonly hidesScore: boolean;
  /** Whether an action brought the end nearer. The arena stops a bot that makes no progress. */
  madeProgress(before: T['position'], after: T['position'], events: readonly T['event'][]): boolean;

  /** How many times a player can ask before a hint has told all. */
  readonly hintLevels: number;
  /** Whether the coach's solution has a `probability` to show on the board. */
  readonly hasChances: boolean;
  loadCoach(): Promise<Coach<T>>;
}
