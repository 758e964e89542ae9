import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../app/job-server.ts';
import { jobs } from '../app/jobs.ts';
import { type GameName, gameByName } from '../games/list.ts';
import { toEndpoint } from '../platform/node/endpoint.ts';

/** A job whose code loads on first use, so that a command loads only its own. */
function lazy<Args extends unknown[], Result>(load: () => Promise<(...args: Args) => Result>) {
  return async (...args: Args): Promise<Awaited<Result>> => await (await load())(...args);
}

/** Where a result is large, the job words it too: text crosses between threads much faster than objects do. */
const commandJobs = {
  ...jobs,
  boards: lazy(async () => (await import('./board-batch.ts')).boardBatch),
  historyText: lazy(async () => (await import('./history-text.ts')).historyText),
  answer: lazy(async () => (await import('./solve/answer.ts')).answer),
  readContents: lazy(async () => (await import('./review/contents.ts')).readContents),
  reviewText: lazy(async () => (await import('./review/review-text.ts')).reviewText),
  fileFindings: lazy(async () => (await import('./insights/examine-file.ts')).fileFindings),
  archivedFindings: lazy(async () => (await import('./insights/examine-file.ts')).archivedFindings),
  optimum: async (game: GameName, settings: object) =>
    (await gameByName(game).loadCoach()).optimum?.(settings),
};

export type CommandJobs = typeof commandJobs;

if (parentPort) serveJobs(commandJobs, toEndpoint(parentPort));
