import { type ImportOptions, type ImportResult, importRecords } from './import.ts';
import type { GamesFile } from './open-file.ts';
import type { RecordStore } from './record-store.ts';

/** Imports what `readFile` gave. The games that it could not read are reported as refused. */
export async function importGamesFile(
  { records, refused = [] }: GamesFile,
  store: RecordStore,
  options: ImportOptions,
): Promise<ImportResult> {
  const result = await importRecords(records, store, options);
  for (const { game, problem } of refused)
    result.refused.push({ line: 1, problem: { code: 'in-game', game, cause: problem } });
  return result;
}
