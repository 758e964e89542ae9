import { JobClient } from '../../app/job-client.ts';
import type { RungName } from '../../games/ladders.ts';
import { connectWorker } from '../../platform/browser/connect-worker.ts';
import type { RunConfig } from '../arena-run.ts';
import { nextBatchSize } from '../batch.ts';
import type { OpponentJobs } from './opponent-worker.ts';

const jobs = new JobClient<OpponentJobs>(() =>
  connectWorker(new Worker(new URL('./opponent-worker.ts', import.meta.url), { type: 'module' })),
);

/** A built-in bot plays a game the same way every time, so it plays each only once. */
const played = new Map<string, number[]>();

/** A built-in bot's score in each of a run's first games. `onProgress` is told how many are known. */
export async function opponentScores(
  { game, settings, seed }: RunConfig,
  bot: RungName,
  games: number,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<number[]> {
  const config = { game, settings, seed };
  const key = JSON.stringify([config, bot]);
  let scores = played.get(key) ?? [];
  for (let size = 1; scores.length < games; ) {
    onProgress(scores.length);
    const [count, began] = [Math.min(size, games - scores.length), performance.now()];
    scores = scores.concat(
      await jobs.run('scores', [{ config, bot, first: scores.length + 1, count }], signal),
    );
    played.set(key, scores);
    size = nextBatchSize(count, performance.now() - began);
  }
  onProgress(games);
  return scores.slice(0, games);
}

export function findOptimum(config: RunConfig, signal: AbortSignal): Promise<number | undefined> {
  return jobs.run('optimum', [config], signal);
}
