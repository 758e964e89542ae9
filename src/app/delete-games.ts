import { importRecords } from '../records/import.ts';
import type { GameRecord } from '../records/record.ts';
import { StoreError, type Warn } from '../records/record-store.ts';
import type { GameStore } from './store.ts';

/** Deletes a game, and returns its record for `restoreGames`. Throws a `PetakError` if it stays. */
export async function deleteGame(store: GameStore, id: string): Promise<GameRecord | undefined> {
  const record = await store.read(id);
  if (record) await store.remove(id);
  return record;
}

/** Takes a deletion back. Throws a `PetakError` if the games could not be stored. */
export async function restoreGames(
  store: GameStore,
  records: readonly GameRecord[],
  warn: Warn,
): Promise<void> {
  const { stopped } = await importRecords(records, store, { warn });
  if (typeof stopped === 'object') throw new StoreError(stopped);
}
