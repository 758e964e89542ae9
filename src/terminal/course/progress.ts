import type { TrainingServices } from '../../app/training/puzzle-sources.ts';
import type { CourseProgress } from '../../games/mines/course/progress.ts';
import { courseProgress } from '../../games/mines/course/progress.ts';
import type { Host } from '../host.ts';

export async function readProgress(
  host: Host,
  { attemptLog }: TrainingServices,
  signal = new AbortController().signal,
): Promise<CourseProgress> {
  const { games } = await host.readHistory(signal);
  return courseProgress(attemptLog.attempts.value, games);
}
