import type { Attempt } from '../../records/attempt.ts';
import { today } from '../../records/clock.ts';
import { newMistakes } from './mistakes.ts';
import type { TrainingServices } from './puzzle-sources.ts';
import { isProvisional, playerRating } from './rating.ts';
import { bestRun, dailyPuzzleResult } from './results.ts';
import { scheduleMistakes } from './schedule.ts';

/** The count of new mistakes stops here, so that a long history is not reviewed all at once. */
export const MOST_NEW_MISTAKES = 20;

/** Where the player stands. All of it is derived from the log. */
export function trainingOverview(attempts: readonly Attempt[]) {
  const rating = playerRating(attempts);
  const now = Date.now();
  const schedule = scheduleMistakes(attempts);
  const later = schedule.filter(({ due }) => due > now);
  const daily = dailyPuzzleResult(attempts, today());
  return {
    rating: Math.round(rating.rating),
    provisional: isProvisional(rating),
    rated: attempts.filter(({ kind }) => kind === 'rated').length,
    storm: bestRun(attempts, 'storm'),
    streak: bestRun(attempts, 'streak'),
    daily: daily ? { solved: daily.solved, ms: daily.ms } : null,
    due: schedule.length - later.length,
    later: later.length,
    /** Hours until the first of the later ones is due. */
    nextDueHours: later.length > 0 ? Math.ceil((later[0].due - now) / 3_600_000) : null,
  };
}

export type TrainingOverview = ReturnType<typeof trainingOverview>;

/** How many mistakes wait to be tried for the first time, up to `MOST_NEW_MISTAKES`. */
export async function countNewMistakes(services: TrainingServices, signal: AbortSignal): Promise<number> {
  let count = 0;
  for await (const _ of newMistakes(services, services.attemptLog.attempts.peek(), signal))
    if (++count === MOST_NEW_MISTAKES) break;
  return count;
}
