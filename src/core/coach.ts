import type { GameTypes, Outcome, Position } from './game.ts';
import type { Random } from './random.ts';
import type { Clicks, RecordEntry } from './record-entry.ts';

/** A bot answers a position with one action, such as `open 3 4`. */
export type Bot<P extends Position = Position> = (position: P) => string;

export const BOT_NAMES = ['random', 'greedy', 'best'] as const;
export type BotName = (typeof BOT_NAMES)[number];

/** One action of a played game, with what the player saw before and after it. */
export interface Move<T extends GameTypes> {
  /** How many entries of the record come before it: replaying that many gives `before`. */
  readonly entry: number;
  readonly ms: number;
  readonly action: string;
  readonly before: T['position'];
  readonly after: T['position'];
  readonly events: readonly T['event'][];
  /** Whether the player later took it back. */
  readonly undone: boolean;
}

/** A game as a review sees it: up to its first ending, with the moves that were taken back left in. */
export interface PlayedGame<T extends GameTypes> {
  readonly settings: T['settings'];
  /** The game's own actions, without `undo`, `hint` and `stop`. Made one at a time, so that a long game fits in memory. */
  readonly moves: Iterable<Move<T>>;
  /** The record's entries, for the clicks and the pointer's path between the moves. */
  readonly entries: readonly RecordEntry[];
  /** What the player saw at the end. */
  readonly position: T['position'];
  readonly outcome: Outcome;
  readonly seconds: number;
  /** Whether it was played in another program. */
  readonly imported: boolean;
  /** That program may have changed the hidden state on the last move. */
  readonly altered?: boolean;
  readonly clicks?: Clicks;
  readonly score: T['score'];
  /** For the board's statistics and the marks on wrong flags. A move is never graded by it. */
  readonly reveal: T['reveal'];
}

/** `notable` is worth a look without being the player's fault, or is only a small fault. */
export type Severity = 'fine' | 'notable' | 'mistake';

/** What a review says of one action in any game. */
export interface ReviewedMove extends Pick<Move<GameTypes>, 'entry' | 'ms' | 'action'> {
  readonly grade: string;
  readonly severity: Severity;
  /** The kind of mistake that it is, as a code for counting over many games. */
  readonly mistakeKind?: string;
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

/** What `petak solve --json` prints for any game. */
export interface Solution {
  /** Null when nothing is left to do. */
  readonly best: string | null;
  /** False if the position was too hard to work out in full. */
  readonly exact: boolean;
  /** In a game with chances: the chance of danger in each cell, row by row. */
  readonly probability?: readonly number[];
}

/** A `Bot` written as a method, which lets any game's coach stand for a coach in general. */
interface CoachBot<T extends GameTypes> {
  answer(position: T['position']): string;
}

/** A game's solver, hints, bots and review. It is loaded apart from the rules, so that play starts at once. */
export interface Coach<T extends GameTypes = GameTypes> {
  /** Turns unchecked data into a position, or throws a `PetakError`. */
  checkPosition(data: unknown): T['position'];
  solve(position: T['position']): T['solution'];
  hint(position: T['position']): T['hint'];
  /** Each makes a bot for one game. A bot may remember earlier positions of that game, and no others. */
  readonly bots: Readonly<Record<BotName, (random: Random) => CoachBot<T>['answer']>>;
  review(game: PlayedGame<T>): T['review'];
  /** Does the slow part of starting a game, such as finding a no-guess board. */
  prepare?(settings: T['settings'], seed: string): T['settings'];
  /** The exact mean score of best play from the start, where it is known. */
  optimum?(settings: T['settings']): number | undefined;
}
