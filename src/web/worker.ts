import { expose } from 'comlink';
import { PetakError, type Problem } from '../core/error.ts';
import type { Board } from '../games/mines/settings.ts';
import { jobs as coachJobs } from '../play/jobs.ts';
import { reviewRecord } from '../play/review.ts';

const jobs = {
  ...coachJobs,
  review: reviewRecord,
  openFile: async (name: string, content: Uint8Array | string) =>
    (await import('../play/open-file.ts')).openFile(name, content),
  measure: async (board: Board) =>
    (await import('../games/mines/review/board-statistics.ts')).boardStatistics(board),
};

export type Jobs = typeof jobs;
export type JobName = keyof Jobs;
export type Answer = { readonly value: unknown } | { readonly problem: Problem };

/** A thrown error would cross to the page without its problem. */
async function run(name: JobName, args: unknown[]): Promise<Answer> {
  try {
    return { value: await Reflect.apply(jobs[name], jobs, args) };
  } catch (error) {
    if (error instanceof PetakError) return { problem: error.problem };
    throw error;
  }
}

export type Run = typeof run;
expose(run);
