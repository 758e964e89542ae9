import type { Coach } from '../core/coach.ts';
import type { Problem } from '../core/error.ts';
import { fail } from '../core/error.ts';
import type { Game, GameTypes } from '../core/game.ts';
import type { Jobs } from './jobs.ts';

export type JobTable = Readonly<Record<string, (...args: never[]) => Promise<unknown>>>;

/** An error loses its class between threads, so a problem comes back as data. */
export type JobReply = { kind: 'result'; result: unknown } | { kind: 'problem'; problem: Problem };

/** A thread that runs `serveJobs`. `test/contracts/worker.ts` tests Node's and the browser's. */
export interface JobWorker {
  /** Rejects if the job has a bug or the thread dies. */
  run(name: string, args: readonly unknown[]): Promise<JobReply>;
  terminate(): void;
}

/** A job's reply, unless its worker dies first. A plain race would keep every reply for as long as the worker lives. */
export async function replyOrDeath(reply: Promise<JobReply>, died: Promise<never>): Promise<JobReply> {
  await Promise.race([reply.then(() => {}), died]);
  return reply;
}

/** A cancelled job gets this long to end by itself, since a new worker must load and warm up again. */
const GRACE_MS = 200;

/** Runs jobs in a worker, one at a time. The worker starts with the first job. */
export class JobClient<Table extends JobTable = Jobs> {
  readonly #startWorker: () => JobWorker | Promise<JobWorker>;
  #worker: JobWorker | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(startWorker: () => JobWorker | Promise<JobWorker>) {
    this.#startWorker = startWorker;
  }

  /** Rejects with a `PetakError` that the job throws, or at once with the reason of `signal` when that aborts. */
  async run<Name extends keyof Table & string>(
    name: Name,
    args: Parameters<Table[Name]>,
    signal?: AbortSignal,
  ): Promise<Awaited<ReturnType<Table[Name]>>> {
    // The worker looked the job up by this name, so the result has that job's type.
    return (await this.#enqueue(name, args, signal)) as Awaited<ReturnType<Table[Name]>>;
  }

  /** The `hint` or `solve` job, typed by the position's game. */
  async coach<T extends GameTypes, Name extends 'hint' | 'solve'>(
    _game: Game<T>,
    name: Name,
    position: T['position'],
    signal?: AbortSignal,
  ): Promise<ReturnType<Coach<T>[Name]>> {
    return (await this.#enqueue(name, [position], signal)) as ReturnType<Coach<T>[Name]>;
  }

  async #enqueue(name: string, args: readonly unknown[], signal: AbortSignal | undefined): Promise<unknown> {
    signal?.throwIfAborted();
    const { aborted, release } = whenAborted(signal);
    const job = this.#queue.then(() => (signal?.aborted ? undefined : this.#send(name, args, aborted)));
    this.#queue = job.catch(() => {});
    const reply = await Promise.race([job, aborted]).finally(release);
    if (!reply || signal?.aborted) throw signal?.reason;
    return reply.kind === 'result' ? reply.result : fail(reply.problem);
  }

  async #send(
    name: string,
    args: readonly unknown[],
    aborted: Promise<undefined>,
  ): Promise<JobReply | undefined> {
    this.#worker ??= await this.#startWorker();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const overdue = aborted.then(
      () =>
        new Promise<undefined>((resolve) => {
          timer = setTimeout(() => resolve(undefined), GRACE_MS);
        }),
    );
    let reply: JobReply | undefined;
    try {
      reply = await Promise.race([this.#worker.run(name, args), overdue]);
      return reply;
    } finally {
      clearTimeout(timer);
      if (!reply) {
        this.#worker.terminate();
        this.#worker = undefined;
      }
    }
  }
}

function whenAborted(signal: AbortSignal | undefined): { aborted: Promise<undefined>; release(): void } {
  let listener = () => {};
  const aborted = new Promise<undefined>((resolve) => {
    listener = () => resolve(undefined);
  });
  signal?.addEventListener('abort', listener);
  return { aborted, release: () => signal?.removeEventListener('abort', listener) };
}
