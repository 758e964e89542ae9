import { JobClient } from '../app/job-client.ts';
import type { Problem } from '../core/error.ts';
import { DatabaseStore } from '../platform/browser/database-store.ts';
import { startWorker } from '../platform/browser/start-worker.ts';
import { explain } from '../text/explain.ts';
import { notify } from './messages.ts';
import { language } from './preferences.ts';

export const store = new DatabaseStore();
export const jobs = new JobClient(startWorker);

export function warn(problem: Problem): void {
  notify([explain(problem, language.peek())], true);
}
