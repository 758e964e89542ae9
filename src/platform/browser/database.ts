import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { formatLine, type GameRecord, parseRecord } from '../../records/record.ts';
import type { Summary } from '../../records/summary.ts';

/** The index's row for a game. All but `playedAt` can be made again from the record. */
export interface Row {
  readonly id: string;
  /** How many entries are stored. */
  readonly count: number;
  /** Who wrote last, so that two tabs never weave their moves into one record. */
  readonly writer: string;
  readonly playedAt: number;
  /** Left out during play, since it costs a pass over the board. */
  readonly summary?: Summary;
}

interface Schema extends DBSchema {
  games: { key: string; value: Row; indexes: { count: number } };
  /** A record's text in pieces, keyed by its id and the count of entries at the piece's end. */
  pieces: { key: [string, number]; value: string };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  opening ??= openDB<Schema>('petak', 1, {
    upgrade(created) {
      created.createObjectStore('games', { keyPath: 'id' }).createIndex('count', 'count');
      created.createObjectStore('pieces');
    },
    terminated() {
      opening = undefined;
    },
  });
  return opening;
}

async function change() {
  const transaction = (await database()).transaction(['games', 'pieces'], 'readwrite');
  // Whoever awaits it hears of a failure. This covers the paths that have thrown before then.
  transaction.done.catch(() => {});
  return {
    games: transaction.objectStore('games'),
    pieces: transaction.objectStore('pieces'),
    done: transaction.done,
  };
}

const piecesOf = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

export async function rows(): Promise<Row[]> {
  return (await database()).getAll('games');
}

export async function readRecord(id: string): Promise<GameRecord | undefined> {
  const pieces = await (await database()).getAll('pieces', piecesOf(id));
  return pieces.length > 0 ? parseRecord(pieces.join('')) : undefined;
}

export interface Writer {
  readonly name: string;
  /** How many entries were stored when this writer read the game. */
  readonly read: number;
}

/**
 * Stores what is new in a record. Without a writer it replaces the stored game.
 * Returns false, and stores nothing, if another writer has played on since.
 */
export async function writeRecord(
  { header, entries }: GameRecord,
  summary?: Summary,
  writer?: Writer,
): Promise<boolean> {
  const { id } = header;
  const count = entries.length;
  const { games, pieces, done } = await change();
  const row = writer && (await games.get(id));
  if (row && row.writer !== writer.name && row.count !== writer.read) return false;
  if (row && row.count >= count) return true;
  const text =
    (row ? '' : formatLine(header)) +
    entries
      .slice(row?.count ?? 0, count)
      .map(formatLine)
      .join('');
  // A replay goes to the top, where whoever imported it will look. A whole history keeps its own order.
  const playedAt = writer || header.source ? Date.now() : Date.parse(header.date);
  await Promise.all([
    !row && pieces.delete(piecesOf(id)),
    pieces.put(text, [id, count]),
    games.put({ id, count, writer: writer?.name ?? '', playedAt, summary }),
    done,
  ]);
  return true;
}

/** Keeps a summary in the index, unless the game has gone on since it was made. */
export async function keepSummary({ id, count }: Row, summary: Summary): Promise<void> {
  const { games, done } = await change();
  const row = await games.get(id);
  await Promise.all([row?.count === count && games.put({ ...row, summary }), done]);
}

/** Forgets all but the latest few games that were started and never played. They are kept only for a reload. */
export async function forgetUnplayed(keep: number): Promise<void> {
  const { games, pieces, done } = await change();
  const old = (await games.index('count').getAllKeys(0)).slice(0, -keep);
  await Promise.all([...old.flatMap((id) => [games.delete(id), pieces.delete(piecesOf(id))]), done]);
}
