import { countedGames } from '../records/counted-games.ts';
import { newBests } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';
import type { GameHistory } from './history.ts';

/** The names of the bests that an ended game has set. */
export async function findNewBests(
  summary: Summary,
  read: () => Promise<GameHistory>,
  importedAreMine?: boolean,
): Promise<string[]> {
  // Most endings could set no best even in an empty history, and need not read it.
  return newBests(summary, []).length === 0
    ? []
    : newBests(summary, countedGames((await read()).games, importedAreMine));
}
