import { JobClient } from '../app/job-client.ts';
import type { CommandJobs } from './command-worker.ts';

/** A thread for a command's slow steps. It starts with the first. */
export const newJobs = () =>
  new JobClient<CommandJobs>(async () => {
    const { startWorker } = await import('../platform/node/start-worker.ts');
    return startWorker('command-worker.js');
  });

export const jobs = newJobs();
