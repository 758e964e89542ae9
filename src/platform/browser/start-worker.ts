// A job can meet any problem, and so needs every sentence.
import '../../text/explain.ts';
import type { JobWorker } from '../../app/job-client.ts';
import { connectWorker } from './connect-worker.ts';

export function startWorker(): JobWorker {
  return connectWorker(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
}
