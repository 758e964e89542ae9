import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import type { Thinking } from '../../terminal/host.ts';
import { endpointOf } from './endpoint.ts';

/** Work that is no longer wanted gets this long to end by itself, which saves starting a new thread. */
const GRACE_MS = 250;

/** One worker thread that does one job at a time. It keeps the program alive only while a job is wanted. */
export class Thinker {
  #thread: { worker: Worker; jobs: Thinking } | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  think<T>(work: (jobs: Thinking) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#queue = this.#queue.then(async () => {
        if (signal?.aborted) return;
        const job = this.#run(work, signal);
        await Promise.allSettled([job]);
        if (!signal?.aborted) job.then(resolve, reject);
      });
    });
  }

  async #run<T>(work: (jobs: Thinking) => Promise<T>, signal: AbortSignal | undefined): Promise<T> {
    this.#thread ??= start();
    const { worker, jobs } = this.#thread;
    let grace: NodeJS.Timeout | undefined;
    let giveUp = (_error?: unknown) => {};
    const ended = new Promise<never>((_, reject) => {
      giveUp = (error) => {
        this.#thread = undefined;
        void worker.terminate();
        reject(error);
      };
    });
    const cancel = () => {
      grace = setTimeout(giveUp, GRACE_MS);
    };
    signal?.addEventListener('abort', cancel);
    worker.on('error', giveUp).ref();
    try {
      return await Promise.race([work(jobs), ended]);
    } finally {
      clearTimeout(grace);
      signal?.removeEventListener('abort', cancel);
      worker.off('error', giveUp).unref();
    }
  }
}

function start(): { worker: Worker; jobs: Thinking } {
  const worker = new Worker(new URL('./worker.js', import.meta.url));
  // Comlink's own type for a proxy loses the jobs' type parameters.
  return { worker, jobs: wrap(endpointOf(worker)) as unknown as Thinking };
}
