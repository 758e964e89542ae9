import { signal } from '@preact/signals';
import { JobClient } from '../app/job-client.ts';
import type { Problem } from '../core/error.ts';
import { DatabaseStore } from '../platform/browser/database-store.ts';
import { explain } from '../text/explain-play.ts';
import { announce, notify, saveWarning } from './messages.ts';
import { requestPersistence } from './persistence.ts';
import { language } from './preferences.ts';

export const store = new DatabaseStore();
export const jobs = new JobClient(async () =>
  (await import('../platform/browser/start-worker.ts')).startWorker(),
);

/** Rises with each import, so that the history on screen is read again. */
export const imports = signal(0);

export function warn(problem: Problem): void {
  const message = explain(problem, language.peek());
  if (problem.code !== store.saveProblem.peek()?.code) {
    notify([message], true);
    return;
  }
  saveWarning.value = problem;
  announce(message);
}

store.saveProblem.subscribe((problem) => {
  if (!problem) saveWarning.value = undefined;
});
store.hasStoredGame.subscribe((stored) => stored && void requestPersistence());
