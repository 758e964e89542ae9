import type { ResourceLimits } from 'node:worker_threads';
import { JobClient } from '../app/job-client.ts';
import type { CommandJobs } from './command-worker.ts';

/** A thread for a command's slow steps. It starts with the first. */
export const newJobs = (limits?: ResourceLimits) =>
  new JobClient<CommandJobs>(async () => {
    const { startWorker } = await import('../platform/node/start-worker.ts');
    return startWorker('command-worker.js', limits);
  });

export const jobs = newJobs();
