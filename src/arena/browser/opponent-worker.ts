// The thread that plays built-in bots in the browser.
import { serveJobs } from '../../app/job-server.ts';
import { ArenaRun, type RunConfig } from '../arena-run.ts';
import type { Batch } from '../batch.ts';

const opponentJobs = {
  async scores({ config, bot, first, count }: Batch) {
    const run = await ArenaRun.open(config);
    return Array.from({ length: count }, (_, i) => run.play(bot, first + i).score);
  },
  optimum: async (config: RunConfig) => (await ArenaRun.open(config)).optimum(),
};

export type OpponentJobs = typeof opponentJobs;

serveJobs(opponentJobs);
