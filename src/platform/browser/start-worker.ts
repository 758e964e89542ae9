import { type Remote, wrap } from 'comlink';
import { carryProblemsAcross } from '../../play/job-problems.ts';
import type { JobName, Jobs, Run } from './worker.ts';

/** A cancelled job gets this long to end by itself, since a new worker must load and warm up again. */
const GRACE_MS = 200;

let current: { worker: Worker; run: Remote<Run> } | undefined;
/** The jobs that are still wanted, to send again if their worker is stopped for another's sake. */
const wanted = new Set<{ send(): void; reject(error: unknown): void }>();

carryProblemsAcross();

function start(): NonNullable<typeof current> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) => {
    stop();
    for (const job of wanted) job.reject(new Error(message ?? 'worker'));
    wanted.clear();
  });
  return { worker, run: wrap<Run>(worker) };
}

function stop(): void {
  current?.worker.terminate();
  current = undefined;
}

/** Runs a solver or a generator off the page's thread. The caller names the type that its game answers in. */
export function inWorker<T>(
  ...[name, args, signal]: {
    [N in JobName]: [name: N, args: Parameters<Jobs[N]>, signal: AbortSignal];
  }[JobName]
): Promise<T> {
  return new Promise((resolve, reject) => {
    let runner: typeof current;
    const job = {
      reject,
      send() {
        runner = current ??= start();
        runner
          .run(name, args)
          .then((answer) => resolve(answer as T), reject)
          .finally(() => {
            runner = undefined;
            wanted.delete(job);
          });
      },
    };
    signal.throwIfAborted();
    signal.addEventListener('abort', () => {
      wanted.delete(job);
      reject(signal.reason);
      setTimeout(() => {
        if (!runner || runner !== current) return;
        stop();
        for (const other of wanted) other.send();
      }, GRACE_MS);
    });
    wanted.add(job);
    job.send();
  });
}
