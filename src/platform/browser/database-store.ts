import { PetakError } from '../../core/error.ts';
import { continues, importArchive, type RecordStore } from '../../records/archive.ts';
import { Match } from '../../records/match.ts';
import { formatRecord, type GameRecord, parseRecord } from '../../records/record.ts';
import { type Summary, summarize } from '../../records/summary.ts';
import { appWords } from '../../text/web/app.ts';
import { errorMessage, notify } from '../../web/messages.ts';
import { language } from '../../web/preferences.ts';
import { keepSummary, type Row, readRecord, rows, type Writer, writeRecord } from './database.ts';

/** Games that storage refused. They last as long as the page, and can still be reviewed and exported. */
const unsaved = new Map<string, GameRecord>();
let warned = false;

export async function saveGame(
  record: GameRecord,
  summary?: Summary,
  writer?: Writer,
): Promise<'saved' | 'overtaken' | 'refused'> {
  const { id } = record.header;
  try {
    const written = await writeRecord(record, summary, writer);
    unsaved.delete(id);
    return written ? 'saved' : 'overtaken';
  } catch (error) {
    unsaved.set(id, record);
    const words = appWords[language.peek()];
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    if (!warned) notify([isFull ? words.storageFull : words.storageDenied], true);
    warned = true;
    return 'refused';
  }
}

/** The first save of each game that is still under way. A `Keeper` waits for it as for its own. */
export const firstSaves = new Map<string, Promise<unknown>>();

export function saveNewGame({ header, entries }: GameRecord): Promise<unknown> {
  const saving = saveGame({ header, entries: [...entries] }, undefined, { name: '', read: 0 });
  firstSaves.set(header.id, saving);
  return saving.finally(() => firstSaves.delete(header.id));
}

/** Throws a `PetakError` for a record that is damaged or from a newer version. */
export async function loadGame(id: string): Promise<GameRecord | undefined> {
  await recovered;
  return unsaved.get(id) ?? stored(id);
}

function stored(id: string): Promise<GameRecord | undefined> {
  return readRecord(id).catch((error) => (error instanceof PetakError ? Promise.reject(error) : undefined));
}

async function playedRows(): Promise<Row[]> {
  const memory = [...unsaved].map(([id, { entries }]) => ({
    id,
    count: entries.length,
    writer: '',
    playedAt: Date.now(),
  }));
  const kept = await rows().catch(() => []);
  return [...kept.filter(({ id }) => !unsaved.has(id)), ...memory].filter(({ count }) => count > 0);
}

export const store: RecordStore = {
  ids: async () => (await playedRows()).map(({ id }) => id),
  read: async (id) => unsaved.get(id) ?? stored(id).catch(() => undefined),
  async write(record, summary) {
    await saveGame(record, summary);
  },
};

/** Every played game, the one played last first, and a sentence for each that cannot be read. Those are left as they are. */
export async function listGames(): Promise<{ games: Summary[]; unreadable: string[] }> {
  await recovered;
  const games: Summary[] = [];
  const unreadable: string[] = [];
  for (const row of (await playedRows()).sort((a, b) => b.playedAt - a.playedAt)) {
    try {
      const summary = row.summary ?? (await summarizeRow(row));
      if (summary) games.push(summary);
    } catch (error) {
      unreadable.push(`${row.id}: ${errorMessage(error)}`);
    }
  }
  return { games, unreadable };
}

async function summarizeRow(row: Row): Promise<Summary | undefined> {
  const record = await loadGame(row.id);
  const summary = record && summarize(Match.replay(record));
  // The index is only a shortcut, so failing to write it loses nothing.
  if (summary) keepSummary(row, summary).catch(() => {});
  return summary;
}

const JOURNAL = 'petak.closing.';

/** A closing page cannot wait for the database, but can write here at once. Returns a function that takes it back. */
export function journal(record: GameRecord): () => void {
  const key = JOURNAL + record.header.id;
  try {
    localStorage.setItem(key, formatRecord(record));
    return () => localStorage.removeItem(key);
  } catch {
    return () => {};
  }
}

async function recover(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(JOURNAL))) {
    const text = localStorage.getItem(key) ?? '';
    const record = parseRecord(text);
    const kept = await stored(record.header.id);
    const isAhead = !kept || (continues(record, kept) && record.entries.length > kept.entries.length);
    if (isAhead) await saveGame(record, undefined, { name: 'journal', read: kept?.entries.length ?? 0 });
    else await importArchive(text, store);
    if (unsaved.size === 0) localStorage.removeItem(key);
  }
}

// Where storage is denied there is nothing to recover, and the first save says so.
const recovered = recover().catch(() => {});
