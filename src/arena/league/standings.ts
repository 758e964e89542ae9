import type { FaultKind } from '../../core/fault.ts';
import { meanInterval, sampleMean } from '../../core/intervals.ts';
import type { BotGameResult } from '../arena-run.ts';
import { type BotResult, BotTotals, compareBots, type Difference, pairedDifference } from '../scoreboard.ts';

/** What one bot of a league has played. */
export class LeagueEntry {
  readonly name: string;
  readonly totals = new BotTotals();
  /** By game, from game 1 at index 0. */
  readonly scores: (number | undefined)[] = [];
  /** By game number. */
  readonly faultKinds = new Map<number, FaultKind>();
  /** Its first fault's standard error. */
  errorOutput = '';
  /** It hung or crashed in each of its first games, and played no more. */
  dropped = false;

  constructor(name: string) {
    this.name = name;
  }

  get games(): number {
    return this.totals.sums.count;
  }

  add(number: number, result: BotGameResult): void {
    this.totals.add(number, result);
    this.scores[number - 1] = result.score;
    if (result.fault) this.faultKinds.set(number, result.fault.kind);
  }
}

export interface Standing {
  readonly entry: LeagueEntry;
  /** Bots with the very same result share one. */
  readonly rank: number;
  readonly result: BotResult;
  /** Its result less the baseline's. */
  readonly gap?: Difference;
  /** The bots that the paired games cannot tell from this one. */
  readonly tiedWith: readonly LeagueEntry[];
}

/** Ranks the bots that have played, best first, and dropped ones last. The baseline is a bot, or the exact optimum. */
export function rankEntries(
  entries: readonly LeagueEntry[],
  baseline: LeagueEntry | number,
  byPoints: boolean,
): Standing[] {
  const order = (a: LeagueEntry, b: LeagueEntry) =>
    Number(a.dropped) - Number(b.dropped) || sampleMean(b.totals.sums) - sampleMean(a.totals.sums);
  const ranked = entries.filter(({ games }) => games > 0).sort(order);

  function gap({ scores, totals: { sums } }: LeagueEntry): Difference | undefined {
    if (typeof baseline === 'number') {
      const [low, high] = meanInterval(sums);
      return { mean: sampleMean(sums) - baseline, interval: [low - baseline, high - baseline] };
    }
    const { games, ...difference } = pairedDifference(scores, baseline.scores, byPoints);
    return games > 0 ? difference : undefined;
  }

  function areTied(a: LeagueEntry, b: LeagueEntry): boolean {
    if (a === b || a.dropped || b.dropped) return false;
    const difference = pairedDifference(a.scores, b.scores, byPoints);
    return compareBots(difference, difference.games) === 0;
  }

  return ranked.map((entry) => ({
    entry,
    rank: 1 + ranked.findIndex((other) => order(other, entry) === 0),
    result: entry.totals.result(byPoints),
    gap: entry.dropped ? undefined : gap(entry),
    tiedWith: ranked.filter((other) => areTied(entry, other)),
  }));
}
