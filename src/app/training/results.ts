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

/** The latest run of Streak, if no error has ended it. */
export function unfinishedStreak(attempts: readonly Attempt[]): { id: string; solved: number } | undefined {
  const streaks = attempts.filter(({ kind }) => kind === 'streak');
  const id = streaks.at(-1)?.subject;
  const run = streaks.filter(({ subject }) => subject === id);
  return id !== undefined && run.every(({ solved }) => solved) ? { id, solved: run.length } : undefined;
}

/** Whether a position has been answered for a rating, as it may have been in another tab. */
export function wasRated(attempts: readonly Attempt[], position: object): boolean {
  const text = JSON.stringify(position);
  return attempts.some(({ kind, puzzle }) => kind === 'rated' && JSON.stringify(puzzle?.position) === text);
}
