import type { Attempt } from '../../records/attempt.ts';

/** How the daily puzzle of a UTC day (YYYY-MM-DD) went, by its first attempt. Undefined if it has not been tried. */
export function dailyPuzzleResult(
  attempts: readonly Attempt[],
  day: string,
): Pick<Attempt, 'solved' | 'ms'> | undefined {
  return attempts.find(({ kind, subject }) => kind === 'daily' && subject === day);
}

/** The most puzzles solved in one run. */
export function bestRun(attempts: readonly Attempt[], kind: 'storm' | 'streak'): number {
  const scores = new Map<string | undefined, number>();
  let best = 0;
  for (const attempt of attempts) {
    if (attempt.kind !== kind || !attempt.solved) continue;
    const score = (scores.get(attempt.subject) ?? 0) + 1;
    scores.set(attempt.subject, score);
    best = Math.max(best, score);
  }
  return best;
}
