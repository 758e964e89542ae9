import type { Match } from '../../records/match.ts';
import { openOrWarn } from '../history.ts';
import type { Services } from '../start-game.ts';
import type { DailyBoard } from './days.ts';

/** The go that is under way on a board that has been played, or else a new one, which is marked as a second go. */
export async function openNextGo(
  { goes }: DailyBoard,
  { store, warn }: Services,
): Promise<Match | undefined> {
  const go = goes.find(({ resumable }) => resumable) ?? goes[0];
  const match = await openOrWarn(store, go.id, warn);
  return go.resumable ? match : match?.retry();
}
