import { type ResourceLimits, Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import { type JobWorker, replyOrDeath } from '../../app/job-client.ts';
import { toEndpoint } from './endpoint.ts';

/** The thread keeps the program alive only while it has a job. */
export function startWorker(file = 'job-worker.js', resourceLimits?: ResourceLimits): JobWorker {
  const worker = new Worker(new URL(file, import.meta.url), { resourceLimits });
  const remote = wrap<JobWorker['run']>(toEndpoint(worker));
  const died = new Promise<never>((_, reject) => worker.on('error', reject));
  return {
    run(name, args) {
      worker.ref();
      return replyOrDeath(remote(name, args), died).finally(() => worker.unref());
    },
    terminate: () => void worker.terminate(),
  };
}
