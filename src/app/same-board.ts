import type { Match } from '../records/match.ts';
import type { Warn } from '../records/record-store.ts';
import { openOrWarn } from './history.ts';
import type { GameStore } from './store.ts';

/** A board goes by two names: the settings that it was started with, and those that fix its mines once they are laid. */
const boardKeys = (match: Match) =>
  [match.settings, match.retry().settings].map((settings) => JSON.stringify(settings));

/** The stored games that can still be played on the same board as `match`, the one played last first. */
export async function findUnfinishedOnBoard(match: Match, store: GameStore, warn: Warn): Promise<Match[]> {
  const found: Match[] = [];
  for await (const stored of store.games()) {
    if (stored.kind === 'unreadable') continue;
    const { id, game, seed, resumable } = stored.summary;
    if (!resumable || game !== match.header.game || seed !== match.header.seed) continue;
    const other = await openOrWarn(store, id, warn);
    const keys = boardKeys(match);
    if (other && boardKeys(other).some((key) => keys.includes(key))) found.push(other);
  }
  return found;
}
