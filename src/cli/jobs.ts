import { JobClient } from '../app/job-client.ts';
import type { CommandJobs } from './command-worker.ts';

/** The thread for a command's slow steps. It starts with the first. */
export const jobs = new JobClient<CommandJobs>(async () => {
  const { startWorker } = await import('../platform/node/start-worker.ts');
  return startWorker('command-worker.js');
});
