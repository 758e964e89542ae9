import { type Endpoint, expose } from 'comlink';
import { toProblem } from '../core/error.ts';
import type { JobTable, JobWorker } from './job-client.ts';

/** Answers a `JobClient` from inside a worker. */
export function serveJobs(table: JobTable, endpoint?: Endpoint): void {
  const run: JobWorker['run'] = async (name, args) => {
    try {
      return { kind: 'result', result: await Reflect.apply(table[name], table, args) };
    } catch (error) {
      return { kind: 'problem', problem: toProblem(error) };
    }
  };
  expose(run, endpoint);
}
