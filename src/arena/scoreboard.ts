import {
  type Interval,
  meanInterval,
  rateDifferenceInterval,
  rateInterval,
  type Sums,
  sampleMean,
} from '../core/intervals.ts';
import type { BotGameResult } from './arena-run.ts';
import type { Fault, FaultKind } from './bot-game.ts';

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

const FAULTS_KEPT = 10;

const newSums = (): Sums => ({ count: 0, total: 0, squares: 0 });

function addTo(sums: Sums, score: number): void {
  sums.count++;
  sums.total += score;
  sums.squares += score * score;
}

class BotTotals {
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
    const interval = (this.#byPoints ? meanInterval : rateDifferenceInterval)(this.#differences);
    return {
      games: this.#totals[0].sums.count,
      ...first,
      ...(optimum !== undefined && { optimum }),
      ...(versus && { versus, difference: { mean: sampleMean(this.#differences), interval } }),
    };
  }
}
