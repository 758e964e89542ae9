// Compiled, never run. Each line under an expected error must be refused.
import type { JobClient } from '../../src/app/job-client.ts';
import { fail } from '../../src/core/error.ts';
import type { MinesTypes } from '../../src/games/mines/types.ts';
import { robotView } from '../../src/terminal/games/robot/plain.ts';
import type { PlainView } from '../../src/terminal/plain/view.ts';
import type { GAME_TEXTS } from '../../src/text/games.ts';
import { minesText } from '../../src/text/mines/text.ts';
import { robotText } from '../../src/text/robot/text.ts';

export async function runJobs(jobs: JobClient): Promise<number> {
  // @ts-expect-error: a review takes a record.
  await jobs.run('review', ['text']);
  // @ts-expect-error: there is no such job.
  await jobs.run('dance', []);
  return (await jobs.run('boardStatistics', [{ width: 1, height: 1, layout: new Uint8Array(1) }])).bbbv;
}

// @ts-expect-error: this code needs its details.
export const incomplete = () => fail({ code: 'bad-side' });
// @ts-expect-error: this code has no sentence.
export const unworded = () => fail({ code: 'no-such-code' });

// @ts-expect-error: it is another game's view.
export const mismatched: PlainView<MinesTypes> = robotView;
// @ts-expect-error: a game has no words.
export const missing: typeof GAME_TEXTS = { mines: minesText, robot: robotText };
