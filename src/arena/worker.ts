// The thread that plays a built-in bot's games.
import type { BotName } from '../core/coach.ts';
import { type Problem, problemOf } from '../core/error.ts';
import { Contest, type GameResult, type Terms } from './contest.ts';

export interface Batch {
  readonly terms: Terms;
  readonly bot: BotName;
  readonly first: number;
  readonly count: number;
}

/** A thread serves one run, so the terms never change. */
let contest: Contest | undefined;

/** An error loses its class between threads, so a problem comes back as data. */
export async function playBatch({ terms, bot, first, count }: Batch): Promise<GameResult[] | Problem> {
  try {
    contest ??= await Contest.open(terms);
    const results: GameResult[] = [];
    for (let number = first; number < first + count; number++) results.push(contest.play(bot, number));
    return results;
  } catch (error) {
    return problemOf(error);
  }
}
