// The thread that plays a built-in bot's games.
import type { BotName } from '../core/coach.ts';
import { type Problem, toProblem } from '../core/error.ts';
import { ArenaRun, type BotGameResult, type RunConfig } from './arena-run.ts';

export interface Batch {
  readonly terms: RunConfig;
  readonly bot: BotName;
  readonly first: number;
  readonly count: number;
}

/** A thread serves one run, so its config never changes. */
let run: ArenaRun | undefined;

/** An error loses its class between threads, so a problem comes back as data. */
export async function playBatch({ terms, bot, first, count }: Batch): Promise<BotGameResult[] | Problem> {
  try {
    run ??= await ArenaRun.open(terms);
    const results: BotGameResult[] = [];
    for (let number = first; number < first + count; number++) results.push(run.play(bot, number));
    return results;
  } catch (error) {
    return toProblem(error);
  }
}
