import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import { jobs } from '../../app/jobs.ts';
import { reviewRecord } from '../../records/review.ts';
import { summarize } from '../../records/summary.ts';
import type { Thinking } from '../../terminal/host.ts';
import { endpointOf } from './endpoint.ts';

const thinking: Thinking = {
  ...jobs,
  review: reviewRecord,
  async overview(language) {
    const { GameFiles } = await import('./file-store.ts');
    const saved = new GameFiles(language);
    const warnings: string[] = [];
    saved.onWarning = (text) => warnings.push(text);
    const games = saved.summaries();
    const next = saved.unfinished();
    return { games, next: next && summarize(next), warnings };
  },
};

if (parentPort) expose(thinking, endpointOf(parentPort));
