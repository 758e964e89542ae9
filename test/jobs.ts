import { JobClient } from '../src/app/job-client.ts';
import { jobs } from '../src/app/jobs.ts';

/** A client whose jobs run on this thread. `calls` lists their names. */
export function localJobs() {
  const calls = [];
  async function run(name, args) {
    calls.push(name);
    return { kind: 'result', result: await jobs[name](...args) };
  }
  return Object.assign(new JobClient(() => ({ run, terminate() {} })), { calls });
}
