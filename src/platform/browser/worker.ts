import { expose } from 'comlink';
import { jobs as coachJobs } from '../../app/jobs.ts';
import type { Board } from '../../games/mines/settings.ts';
import { carryProblemsAcross } from '../../play/job-problems.ts';
import { reviewRecord } from '../../records/review.ts';

const jobs = {
  ...coachJobs,
  review: reviewRecord,
  openFile: async (name: string, content: Uint8Array | string) =>
    (await import('../../records/open-file.ts')).openFile(name, content),
  measure: async (board: Board) =>
    (await import('../../games/mines/review/board-statistics.ts')).boardStatistics(board),
};

export type Jobs = typeof jobs;
export type JobName = keyof Jobs;

const run = (name: JobName, args: unknown[]): Promise<unknown> => Reflect.apply(jobs[name], jobs, args);
export type Run = typeof run;

carryProblemsAcross();
expose(run);
