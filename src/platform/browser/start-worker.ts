import { wrap } from 'comlink';
import type { JobWorker } from '../../app/job-client.ts';

export function startWorker(): JobWorker {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<JobWorker['run']>(worker);
  const died = new Promise<never>((_, reject) =>
    // A script that fails to load gives an event with no message.
    worker.addEventListener('error', ({ message }) => reject(new Error(message ?? 'worker'))),
  );
  return {
    run: (name, args) => Promise.race([remote(name, args), died]),
    terminate: () => worker.terminate(),
  };
}
