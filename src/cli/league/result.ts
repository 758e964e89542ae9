import { type ArenaRun, gameSeed } from '../../arena/arena-run.ts';
import type { LeagueEntry, Standing } from '../../arena/league/standings.ts';
import { type StartError, startErrorText } from '../../text/league.ts';

export interface LeagueResult {
  readonly run: ArenaRun;
  /** How many were asked for. */
  readonly games: number;
  readonly interrupted: boolean;
  /** What gaps are measured from: a bot, or the exact optimum. */
  readonly baseline: LeagueEntry | number;
  readonly standings: readonly Standing[];
  /** The bots that had finished no game when the league was interrupted. */
  readonly notPlayed: readonly string[];
  readonly notStarted: readonly { readonly name: string; readonly error: StartError }[];
}

/** What `petak league --json` prints. */
export function jsonRows(league: LeagueResult, perGame = false): object[] {
  const { game, seed } = league.run.config;
  const { baseline } = league;
  const to = typeof baseline === 'number' ? 'optimum' : baseline.name;
  const results = ({ scores, faultKinds }: LeagueEntry) =>
    scores.flatMap((score, i) => ({
      number: i + 1,
      seed: gameSeed(seed, i + 1),
      score,
      fault: faultKinds.get(i + 1),
    }));
  const unranked = (bot: string) => ({ bot, rank: null, game, seed, games: 0, faultCounts: {} });
  return [
    ...league.standings.map(({ entry, rank, result, gap, tiedWith }) => ({
      bot: entry.name,
      rank,
      game,
      seed,
      games: entry.games,
      ...result,
      gap: gap && { to, ...gap },
      tiedWith: tiedWith.map(({ name }) => name),
      ...(entry.dropped && { dropped: true }),
      ...(perGame && { results: results(entry) }),
    })),
    ...league.notPlayed.map(unranked),
    ...league.notStarted.map(({ name, error }) => ({
      ...unranked(name),
      error: startErrorText(error, 'en'),
    })),
  ];
}
