import type { Review } from '../core/coach.ts';
import { gameByName } from '../games/list.ts';
import type { GameRecord, RecordHeader } from '../records/record.ts';
import { readOrWarn } from '../records/record-store.ts';
import { levelStatistics } from '../records/statistics.ts';
import { recordLevel, type Summary } from '../records/summary.ts';
import type { JobClient } from './job-client.ts';
import type { Services } from './start-game.ts';

/**
 * The game to measure another against: the one that holds the foremost best among the rest of its level. A replay
 * may be anybody's, so it is the measure only for other replays.
 */
export function findPersonalBest(header: RecordHeader, history: readonly Summary[]): Summary | undefined {
  const level = recordLevel(header);
  const others = history.filter(
    (other) => other.game === header.game && other.level === level && other.id !== header.id,
  );
  const [kind] = gameByName(header.game).bests;
  function bestAmong(games: readonly Summary[]): Summary | undefined {
    const value = levelStatistics(games).at(0)?.bests[kind.name];
    return games.find((game) => value !== undefined && !game.assisted && kind.value(game) === value);
  }
  // Statistics leave replays out, and know a repeated board by its seed, which replays lack.
  const replays = others
    .filter(({ imported }) => imported)
    .map((game) => ({ ...game, imported: false, seed: game.id }));
  return (header.source && bestAmong(replays)) ?? bestAmong(others.filter(({ imported }) => !imported));
}

/** The review of that game, if there is one. */
export async function reviewPersonalBest(
  { header }: GameRecord,
  history: readonly Summary[],
  { store, jobs, warn }: Omit<Services, 'jobs'> & { readonly jobs: Pick<JobClient, 'run'> },
  cancelled?: AbortSignal,
): Promise<Review | undefined> {
  const best = findPersonalBest(header, history);
  const record = best && (await readOrWarn(store, best.id, warn));
  return record && jobs.run('review', [record], cancelled);
}
