import { computed } from '@preact/signals';
import { AttemptLog } from '../app/attempt-log.ts';
import { explain } from '../text/explain-play.ts';
import { announce, saveWarning } from './messages.ts';
import { requestPersistence } from './persistence.ts';
import { language } from './preferences.ts';
import { imports, store, warn } from './services.ts';

/** The page's one log of attempts, kept up to date with imports and with other tabs. */
export const attemptLog = new AttemptLog(store.attempts);

const reload = () => attemptLog.load(warn);

/** Settles when the log has first been read. */
export const attemptsLoaded: Promise<unknown> = reload();

const importsAtLoad = imports.peek();
imports.subscribe((count) => count > importsAtLoad && void reload());
store.attempts.watch(reload);
// A page that was frozen in the background has missed what other tabs reported.
document.addEventListener('visibilitychange', () => document.hidden || reload());

computed(() => attemptLog.attempts.value.length > 0).subscribe(
  (hasAny) => hasAny && void requestPersistence(),
);

attemptLog.saveProblem.subscribe((problem) => {
  if (problem) {
    saveWarning.value = problem;
    announce(explain(problem, language.peek()));
  } else if (saveWarning.peek()?.code === 'attempts-not-stored') saveWarning.value = undefined;
});
