import { toProblem } from '../core/error.ts';
import type { Warn } from '../records/record-store.ts';
import { summarize } from '../records/summary.ts';
import { openOrWarn } from './history.ts';
import type { GameStore } from './store.ts';

/**
 * Ends a game that was left by a quick restart, once the way back to it has closed. So it does not wait in the history
 * to be continued, least of all after a retry has shown its mines.
 */
export async function stopLeftGame(store: GameStore, id: string, warn: Warn): Promise<void> {
  const match = await openOrWarn(store, id, warn);
  if (match?.outcome !== 'unfinished') return;
  match.play('stop');
  await store.save(match.record, summarize(match)).catch((error) => warn(toProblem(error)));
}
