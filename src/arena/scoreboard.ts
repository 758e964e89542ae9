import type { FaultKind } from '../core/fault.ts';
import {
  type Interval,
  meanInterval,
  rateDifferenceInterval,
  rateInterval,
  type Sums,
  sampleMean,
} from '../core/intervals.ts';
import type { BotGameResult } from './arena-run.ts';
import type { Fault } from './bot-game.ts';

/** How one bot did. */
export interface BotResult {
  /** From 0 to 1, in Minesweeper. */
  readonly winRate?: number;
  /** In the other games. */
  readonly meanKills?: number;
  /** The 95% interval of whichever of the two is given. */
  readonly interval: Interval;
  /** How many games each kind of fault ended. */
  readonly faultCounts: Readonly<Partial<Record<FaultKind, number>>>;
  /** The first 10 of each kind. `number` counts the run's games from 1. */
  readonly faults: readonly (Fault & { readonly number: number })[];
}

export interface ArenaReport extends BotResult {
  readonly games: number;
  /** The exact mean kills of best play, where they are known. */
  readonly optimum?: number;
  /** The second bot, on the same seeds. */
  readonly versus?: BotResult;
  /** The first bot's result less the second's. */
  readonly difference?: { readonly mean: number; readonly interval: Interval };
}

/** One bot's result less another's, paired game by game. */
export type Difference = NonNullable<ArenaReport['difference']>;

const FAULTS_KEPT = 10;

const newSums = (): Sums => ({ count: 0, total: 0, squares: 0 });

function addTo(sums: Sums, score: number): void {
  sums.count++;
  sums.total += score;
  sums.squares += score * score;
}

function difference(sums: Sums, byPoints: boolean): Difference {
  return { mean: sampleMean(sums), interval: (byPoints ? meanInterval : rateDifferenceInterval)(sums) };
}

/** Each bot's scores by game. A game that one of them has not played is left out. */
export function pairedDifference(
  first: readonly (number | undefined)[],
  second: readonly (number | undefined)[],
  byPoints: boolean,
): Difference & { readonly games: number } {
  const sums = newSums();
  for (const [game, score] of first.entries()) {
    const other = second[game];
    if (score !== undefined && other !== undefined) addTo(sums, score - other);
  }
  return { ...difference(sums, byPoints), games: sums.count };
}

/** 1 if the games show that the first bot is better, -1 if the second, and 0 if they cannot tell the two apart. */
export function compareBots({ interval: [low, high] }: Difference, games: number): number {
  return games > 1 ? Number(low > 0) - Number(high < 0) : 0;
}

export const countFaults = ({ faultCounts }: Pick<BotResult, 'faultCounts'>): number =>
  Object.values(faultCounts).reduce((sum, count) => sum + count, 0);

/** One bot's games, summed up. */
export class BotTotals {
  readonly sums = newSums();
  readonly #faults = new Map<FaultKind, { count: number; first: BotResult['faults'] }>();

  add(number: number, { score, fault }: BotGameResult): void {
    addTo(this.sums, score);
    if (!fault) return;
    const { count, first } = this.#faults.get(fault.kind) ?? { count: 0, first: [] };
    const sorted = [...first, { number, ...fault }].sort((a, b) => a.number - b.number);
    this.#faults.set(fault.kind, { count: count + 1, first: sorted.slice(0, FAULTS_KEPT) });
  }

  result(byPoints: boolean): BotResult {
    const { sums } = this;
    const kinds = [...this.#faults].sort(([, a], [, b]) => a.first[0].number - b.first[0].number);
    const [low, high] = byPoints ? meanInterval(sums) : rateInterval(sums);
    return {
      [byPoints ? 'meanKills' : 'winRate']: sampleMean(sums),
      interval: [Math.max(0, low), high],
      faultCounts: Object.fromEntries(kinds.map(([kind, { count }]) => [kind, count])),
      faults: kinds.flatMap(([, { first }]) => first).sort((a, b) => a.number - b.number),
    };
  }
}

/** The results of one bot or two. It stays the same size however many games it takes in, and in whatever order. */
export class Scoreboard {
  readonly #byPoints: boolean;
  readonly #totals: readonly BotTotals[];
  readonly #differences = newSums();

  constructor(byPoints: boolean, bots: number) {
    this.#byPoints = byPoints;
    this.#totals = Array.from({ length: bots }, () => new BotTotals());
  }

  /** Takes in one game, with a result for each bot. */
  add(number: number, results: readonly BotGameResult[]): void {
    for (const [bot, result] of results.entries()) this.#totals[bot].add(number, result);
    if (results.length > 1) addTo(this.#differences, results[0].score - results[1].score);
  }

  report(optimum?: number): ArenaReport {
    const [first, versus] = this.#totals.map((totals) => totals.result(this.#byPoints));
    return {
      games: this.#totals[0].sums.count,
      ...first,
      ...(optimum !== undefined && { optimum }),
      ...(versus && { versus, difference: difference(this.#differences, this.#byPoints) }),
    };
  }
}
