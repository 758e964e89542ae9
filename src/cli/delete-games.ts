import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { findGame } from '../app/history.ts';
import { excerpt, fail } from '../core/error.ts';
import { dataFolder, errorCode, replaceFile } from '../platform/node/disk.ts';
import { FileStore } from '../platform/node/file-store.ts';
import { importArchive } from '../records/import.ts';
import { formatRecord, type GameRecord } from '../records/record.ts';
import { StoreError } from '../records/record-store.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import { historyListWords } from '../text/history-list.ts';
import type { Context } from './context.ts';
import { warnOnce } from './warnings.ts';

/** The games that the last `history delete` took, as an export. */
const deletedFile = () => join(dataFolder(), 'deleted.jsonl');

/** Deletes none unless every id names a game, and a copy of them is safe. */
export async function deleteGames(ids: readonly string[], { language, json }: Context): Promise<void> {
  const store = new FileStore();
  const records = new Map<string, GameRecord>();
  for (const id of ids) {
    const { record } = (await findGame(store, id)) ?? fail({ code: 'no-such-game', id: excerpt(id) });
    records.set(record.header.id, record);
  }
  try {
    replaceFile(deletedFile(), [...records.values()].map(formatRecord).join(''), { flush: true });
  } catch (error) {
    throw new StoreError({ code: 'cannot-delete', reason: errorCode(error) });
  }
  for (const id of records.keys()) await store.remove(id);
  const said = `${historyListWords[language].deleted(records.size)} ${historyCommandWords[language].howToUndelete}`;
  console.log(json ? JSON.stringify({ deleted: [...records.keys()] }) : said);
}

export async function undeleteGames({ language, json }: Context): Promise<void> {
  const file = deletedFile();
  const chunks = existsSync(file) ? [readFileSync(file)] : [];
  const { added, diverged, refused, stopped } = await importArchive(chunks, new FileStore(), {
    warn: warnOnce(language),
  });
  if (typeof stopped === 'object') throw new StoreError(stopped);
  if (refused.length > 0) fail({ code: 'in-file', file, cause: refused[0].problem });
  if (chunks.length > 0) rmSync(file, { force: true });
  const restored = added + diverged;
  console.log(json ? JSON.stringify({ restored }) : historyListWords[language].restored(restored));
}
