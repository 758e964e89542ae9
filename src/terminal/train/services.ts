import { AttemptLog } from '../../app/attempt-log.ts';
import type { TrainingServices } from '../../app/training/puzzle-sources.ts';
import type { Host } from '../host.ts';

/** Reads the log of attempts. A write that fails is said through the host. */
export async function loadTraining({ store, jobs, warn }: Host): Promise<TrainingServices> {
  const attemptLog = new AttemptLog(store.attempts);
  await attemptLog.load(warn);
  attemptLog.saveProblem.subscribe((problem) => problem && warn(problem));
  return { store, jobs, warn, attemptLog };
}
