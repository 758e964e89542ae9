import { parentPort } from 'node:worker_threads';
import { readHistory } from '../../app/history.ts';
import { serveJobs } from '../../app/job-server.ts';
import { jobs } from '../../app/jobs.ts';
import { toEndpoint } from './endpoint.ts';
import { FileStore } from './file-store.ts';

const nodeJobs = {
  ...jobs,
  /** A long history, or one whose index is gone, takes long enough to freeze a screen. */
  history: () => readHistory(new FileStore()),
};

export type NodeJobs = typeof nodeJobs;

if (parentPort) serveJobs(nodeJobs, toEndpoint(parentPort));
