import { wrap } from 'comlink';
import { type JobWorker, replyOrDeath } from '../../app/job-client.ts';

/** `worker` runs `serveJobs`. */
export function connectWorker(worker: Worker): JobWorker {
  const remote = wrap<JobWorker['run']>(worker);
  const died = new Promise<never>((_, reject) =>
    // A script that fails to load gives an event with no message.
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? 'worker'))),
  );
  return {
    run: (name, args) => replyOrDeath(remote(name, args), died),
    terminate: () => worker.terminate(),
  };
}
