// The thread that plays a built-in bot's games.

import { type Problem, toProblem } from '../core/error.ts';
import { ArenaRun, type BotGameResult } from './arena-run.ts';
import type { Batch } from './batch.ts';

/** A thread serves one run, so its config never changes. */
let run: ArenaRun | undefined;

/** An error loses its class between threads, so a problem comes back as data. */
export async function playBatch({ config, bot, first, count }: Batch): Promise<BotGameResult[] | Problem> {
  try {
    run ??= await ArenaRun.open(config);
    const results: BotGameResult[] = [];
    for (let number = first; number < first + count; number++) results.push(run.play(bot, number));
    return results;
  } catch (error) {
    return toProblem(error);
  }
}
