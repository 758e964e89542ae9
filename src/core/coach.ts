import type { GameTypes, Outcome, Position, Score } from './game.ts';
import type { Random } from './random.ts';

/** A bot answers a position with one action, such as `open 3 4`. */
export type Bot<P extends Position = Position> = (position: P) => string;

export const BOT_NAMES = ['random', 'greedy', 'best'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** Mouse clicks, the wasted ones included. */
export interface Clicks {
  readonly left: number;
  readonly right: number;
  readonly chord: number;
}

/** One action of a played game, with what the player saw before and after it. */
export interface Move<K extends GameTypes> {
  /** How many entries of the record come before it: replaying that many gives `before`. */
  readonly entry: number;
  readonly ms: number;
  readonly action: string;
  readonly before: K['position'];
  readonly after: K['position'];
  readonly events: readonly K['event'][];
  /** Whether the player later took it back. */
  readonly undone: boolean;
}

/** A game as a review sees it: up to its first ending, with the moves that were taken back left in. */
export interface PlayedGame<K extends GameTypes> {
  readonly settings: K['settings'];
  /** The game's own actions, without `undo`, `hint` and `stop`. Made one at a time, so that a long game fits in memory. */
  readonly moves: Iterable<Move<K>>;
  /** What the player saw at the end. */
  readonly position: K['position'];
  readonly outcome: Outcome;
  readonly seconds: number;
  /** Whether it was played in another program. */
  readonly imported: boolean;
  readonly clicks?: Clicks;
  readonly score: Score;
  /** For the board's statistics and the marks on wrong flags. A move is never graded by it. */
  readonly reveal: K['reveal'];
}

/** `notable` is worth a look without being the player's fault, or is only a small fault. */
export type Severity = 'fine' | 'notable' | 'mistake';

/** What a review says of one action in any game. */
export interface ReviewedMove extends Pick<Move<GameTypes>, 'entry' | 'ms' | 'action'> {
  readonly grade: string;
  readonly severity: Severity;
  /** An action that would have been better. */
  readonly better?: string;
  /** How the game stood after the move, for a graph. Each game has its own measure. */
  readonly value: number;
}

/** What a review holds in any game. A screen needs no more than this, and the game's words for it. */
export interface Review<M extends ReviewedMove = ReviewedMove> {
  readonly game: string;
  readonly outcome: Outcome;
  readonly seconds: number;
  /** False if some moves were judged by estimates. */
  readonly exact: boolean;
  readonly moves: readonly M[];
  /** The few moves that mattered most, as rising indexes into `moves`. */
  readonly keyMoments: readonly number[];
  /** The longest waits, longest first, each with the index of the move that ended it. */
  readonly pauses: readonly { readonly move: number; readonly ms: number }[];
}

/** The types that one game's coach answers in. All are plain data, so they cross to and from a worker. */
export interface Advice {
  /** What `petak solve --json` prints. `best` is null when nothing is left to do. */
  solution: { readonly best: string | null };
  hint: object;
  review: Review;
}

/** Everything that thinks about a game. It is loaded apart from the rules, so that play starts at once. */
export interface Coach<K extends GameTypes = GameTypes, A extends Advice = Advice> {
  /** Turns unchecked data into a position, or throws a `PetakError`. */
  checkPosition(data: unknown): K['position'];
  solve(position: K['position']): A['solution'];
  hint(position: K['position']): A['hint'];
  /** Each makes a bot for one game. A bot may remember earlier positions of that game, and no others. */
  readonly bots: Readonly<Record<BotName, (random: Random) => Bot<K['position']>>>;
  review(game: PlayedGame<K>): A['review'];
  /** Does the slow part of starting a game, such as finding a no-guess board. */
  prepare?(settings: K['settings'], seed: string): K['settings'];
  /** The exact mean score of best play from the start, where it is known. */
  optimum?(settings: K['settings']): number | undefined;
}
