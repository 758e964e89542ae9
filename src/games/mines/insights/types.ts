import type { Interval } from '../../../core/intervals.ts';
import type { PatternName, PatternTier } from '../patterns/catalogue.ts';
import type { GameFindings, LossCause } from './findings.ts';

/** Fewer games than this give no advice, and fewer than twice as many no trend. */
export const ENOUGH_GAMES = 10;

/** `one-number` is the rest: reading single numbers, and the clicks themselves. */
export const TIME_PARTS = [
  'travel',
  'returns',
  'unused-flags',
  'wasted-clicks',
  'one-number',
  'two-numbers',
  'numbers',
  'mine-count',
  'guessing',
  'breaks',
] as const;
export type TimePart = (typeof TIME_PARTS)[number];
export type FittedPart = Exclude<TimePart, 'one-number' | 'breaks'>;
/** Detours and returns are one habit, so the topic `travel` is for both. */
type TimeTopic = Exclude<FittedPart, 'returns'>;
export type LossTopic = Exclude<LossCause, 'fifty-fifty' | 'forced-guess'>;

/** Where a game came from, if not from the history. `part` counts from 1 the games of a file that holds several. */
export interface Origin {
  readonly file?: string;
  readonly part?: number;
}

export type ExaminedGame = GameFindings & Origin;

/** Moves that need more than one number. `interval` is that of `extraMs`, a move's time beyond one that needs one. */
export interface ReasoningCost {
  readonly tier: PatternTier;
  readonly perGame: number;
  readonly extraMs: number;
  readonly interval: Interval;
}

/** Without a pattern, it is for all the rarer patterns of its tier. */
export interface PatternCost extends ReasoningCost {
  readonly pattern?: PatternName;
  readonly secondsPerGame: number;
}

/** `share` is of all games, and `interval` is its own. */
export interface LossShare {
  readonly cause: LossCause;
  readonly games: number;
  readonly share: number;
  readonly interval: Interval;
}

/** A figure over runs of games of equal length, oldest first. `change` compares the later half with the earlier. */
export interface Trend {
  readonly values: readonly number[];
  readonly earlier: number;
  readonly later: number;
  readonly change: 'better' | 'worse' | 'unclear';
}

/** `move` counts from 1, as the review does. `seconds` is what the moment cost, or for a loss the game's time. */
export interface Example extends Origin, Pick<GameFindings, 'id' | 'date' | 'wallClock'> {
  readonly move: number;
  readonly seconds: number;
}

export type Drill =
  | { readonly kind: 'pattern'; readonly name: PatternName }
  | { readonly kind: 'tier'; readonly name: PatternTier }
  /** A page of the catalogue, for what no puzzle can train. */
  | { readonly kind: 'reading'; readonly name: PatternName }
  | { readonly kind: 'storm' };

export interface Advice {
  readonly topic: TimeTopic | LossTopic;
  readonly tier?: PatternTier;
  /** The pattern of that tier that costs the most. */
  readonly pattern?: PatternName;
  /** For a cause of losses: the playing time that would have ended in a win. */
  readonly secondsPerGame: number;
  /** The same for as much play as clears a board. It is larger where games were lost half-way. */
  readonly secondsPerBoard: number;
  readonly winsPer100Games?: number;
  /** Of the wins if there are any, and otherwise of the seconds a game. */
  readonly interval: Interval;
  readonly examples: readonly Example[];
  readonly drill: Drill;
  /** In seconds a board, or the share of games lost this way. */
  readonly trend?: Trend;
}

/** What `petak insights --json` prints for a level, once each piece of advice has its `text`. */
export interface LevelInsights {
  readonly level: string;
  /** Won and lost alike. */
  readonly games: number;
  readonly wins: number;
  readonly enoughGames: boolean;
  readonly meanSeconds: number;
  readonly meanWinSeconds?: number;
  /** Seconds a game. They add up to `meanSeconds`. */
  readonly time: Readonly<Record<TimePart, number>>;
  readonly timeIntervals: Readonly<Partial<Record<TimePart, Interval>>>;
  readonly reasoning: readonly ReasoningCost[];
  readonly guesses?: ReasoningCost;
  readonly patterns: readonly PatternCost[];
  readonly losses: readonly LossShare[];
  /** The most valuable first. */
  readonly advice: readonly Advice[];
  readonly trends: { readonly winSeconds?: Trend; readonly speed?: Trend; readonly winRate?: Trend };
}
