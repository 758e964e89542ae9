import type { Action, Grammar } from './action.ts';
import type { Problem } from './error.ts';
import type { Size } from './grid.ts';

export type Outcome = 'won' | 'lost' | 'over' | 'stopped' | 'unfinished';

/** What the player can see, as plain JSON. Screens, solvers, hints and bots get nothing else. */
export interface Position extends Size {
  readonly game: string;
}

/** The types that one game's rules speak in. */
export interface GameTypes {
  settings: object;
  position: Position;
  /** Something that an action caused. */
  event: { readonly type: string };
  refusal: Problem;
  /** What was hidden during play and is shown at the end. */
  reveal: object;
}

/** What a game counts toward statistics. */
export interface Score {
  readonly kills?: number;
  /** The fewest left clicks that clear the board (3BV), and how many of them are done. */
  readonly bbbv?: number;
  readonly solvedBbbv?: number;
}

/** A legal action's effect. */
export interface Step<K extends GameTypes> {
  readonly events: readonly K['event'][];
  /** Set by the action that laid the mines, for the record to keep. */
  readonly layout?: string;
  /** Takes the action back. Steps are undone newest first. */
  undo(): void;
}

/** One game's hidden and visible state. It changes in place, so an action costs only what it changes. */
export interface GameState<K extends GameTypes> {
  readonly outcome: Exclude<Outcome, 'stopped'>;
  /** Whether the player has made the move that starts the clock. Undo does not stop it. */
  readonly started: boolean;
  position(): K['position'];
  /** Applies an action of the game's grammar, or refuses it and changes nothing. `layout` is the one a record kept. */
  apply(action: Action, layout?: string): Step<K> | K['refusal'];
  reveal(): K['reveal'];
  score(): Score;
  /** The settings that, with the same seed, give this same board again. Undefined while a first click is to decide it. */
  retrySettings(): K['settings'] | undefined;
}

/** A game to start. */
export interface NewGameRequest {
  readonly settings: object;
  readonly seed?: string;
  /** Whether the settings need the coach's `prepare` before they can be played. */
  readonly unprepared?: boolean;
}

/** The whole contract between a game and everything above it. */
export interface Game<K extends GameTypes = GameTypes> {
  readonly name: K['position']['game'];
  /** Rises when a change of rules would replay a stored game differently. */
  readonly rulesVersion: number;
  readonly grammar: Grammar;
  /** Turns unchecked data into complete settings, or throws a `PetakError`. */
  checkSettings(settings: unknown): K['settings'];
  /** Games with the same level share their statistics. Its words, such as `expert no-guess`, are translated one by one. */
  level(settings: K['settings']): string;
  /** The next game after one with these settings: the same kind, on a new board. */
  again(settings: K['settings']): NewGameRequest;
  start(settings: K['settings'], seed: string): GameState<K>;
}
