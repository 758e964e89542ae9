import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';
import { continuesText } from '../../records/copies.ts';
import { randomSeed } from '../../records/ids.ts';
import {
  entriesAfter,
  formatLine,
  formatRecord,
  type GameRecord,
  parseRecord,
} from '../../records/record.ts';
import type { SaveResult } from '../../records/record-store.ts';
import type { Summary } from '../../records/summary.ts';
import { yieldToPaint } from './yield-to-paint.ts';

/** The index's row for a game. All but `playedAt` can be made again from the record. */
export interface IndexRow {
  readonly id: string;
  /** How many entries are stored. */
  readonly count: number;
  /** Who wrote last, so that two tabs never mix their moves in one record. */
  readonly writer: string;
  readonly playedAt: number;
  /** Left out during play, since it costs a pass over the board. */
  readonly summary?: Summary;
}

interface Schema extends DBSchema {
  games: { key: string; value: IndexRow; indexes: { count: number } };
  /** A record's text in pieces, keyed by its id and the count of entries at the piece's end. */
  pieces: { key: [string, number]; value: string };
}

interface WriteTransaction {
  readonly games: IDBPObjectStore<Schema, ('games' | 'pieces')[], 'games', 'readwrite'>;
  readonly pieces: IDBPObjectStore<Schema, ('games' | 'pieces')[], 'pieces', 'readwrite'>;
  readonly done: Promise<void>;
}

interface Write extends Pick<IndexRow, 'playedAt' | 'summary'> {
  readonly record: GameRecord;
}

export type WriteResult = SaveResult | 'unchanged';

const pieceRange = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Games that were started and never played are kept only for a reload. */
const UNPLAYED_KEPT = 8;

/** The IndexedDB database of records. */
export class RecordDatabase {
  readonly #name: string;
  readonly #writer = randomSeed();
  #opening: Promise<IDBPDatabase<Schema>> | undefined;
  /** The record that was written last. Unless another tab has written since, the next save only appends to it. */
  #written: GameRecord | undefined;
  /** The writes that wait for `#lastBatch` to end. */
  #batch: { readonly writes: Write[]; readonly results: Promise<WriteResult[]> } | undefined;
  #lastBatch: Promise<unknown> = Promise.resolve();
  /** A move is painted before it is written. Later reads and writes wait with it, which keeps them in order. */
  #painted: Promise<void> | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  async rows(): Promise<IndexRow[]> {
    return (await this.#open()).getAll('games');
  }

  async read(id: string): Promise<GameRecord | undefined> {
    const pieces = await (await this.#open()).getAll('pieces', pieceRange(id));
    return pieces.length > 0 ? parseRecord(pieces.join('')) : undefined;
  }

  /** Brings a game up to date. It never overwrites an action that another tab has stored. */
  async write(write: Write): Promise<WriteResult> {
    const isMidGame = !write.summary && write.record.entries.length > 0;
    if (isMidGame && !document.hidden) this.#painted = yieldToPaint();
    return (await this.#writeAll([write]))[0];
  }

  /** Like `write`, in one transaction with the other games that arrive before the database is free. */
  async writeBatched(write: Write): Promise<WriteResult> {
    const { id } = write.record.header;
    if (!this.#batch || this.#batch.writes.some(({ record }) => record.header.id === id)) {
      const writes: Write[] = [];
      const results = this.#lastBatch.then(() => {
        if (this.#batch?.writes === writes) this.#batch = undefined;
        return this.#writeAll(writes);
      });
      this.#batch = { writes, results };
      this.#lastBatch = results.catch(() => {});
    }
    const { writes, results } = this.#batch;
    const index = writes.push(write) - 1;
    return (await results)[index];
  }

  /** Keeps a summary in the index, unless the game has gone on since it was made. */
  async keepSummary({ id, count }: IndexRow, summary: Summary): Promise<void> {
    const { games, done } = await this.#beginWrite();
    const row = await games.get(id);
    await Promise.all([row?.count === count && games.put({ ...row, summary }), done]);
  }

  async remove(id: string): Promise<void> {
    const { games, pieces, done } = await this.#beginWrite();
    await Promise.all([games.delete(id), pieces.delete(pieceRange(id)), done]);
  }

  /** Forgets all but the latest few games that have no action. */
  async forgetUnplayed(): Promise<void> {
    const { games, pieces, done } = await this.#beginWrite();
    const old = (await games.index('count').getAllKeys(0)).slice(0, -UNPLAYED_KEPT);
    await Promise.all([...old.flatMap((id) => [games.delete(id), pieces.delete(pieceRange(id))]), done]);
  }

  async #writeAll(writes: readonly Write[]): Promise<WriteResult[]> {
    const stores = await this.#beginWrite();
    const { transaction } = stores.games;
    try {
      const results = await Promise.all(writes.map((write) => this.#put(stores, write)));
      await stores.done;
      return results;
    } catch (error) {
      // The requests of an aborted transaction do not say why it was aborted.
      const cause = transaction.error ?? error;
      try {
        // Every write is reported as failed, so none may be stored.
        transaction.abort();
      } catch {
        // It had already ended.
      }
      throw cause;
    }
  }

  async #put(
    { games, pieces }: WriteTransaction,
    { record, playedAt, summary }: Write,
  ): Promise<WriteResult> {
    const { id } = record.header;
    const count = record.entries.length;
    const row = await games.get(id);
    const written = this.#written;
    const isOurs =
      written?.header.id === id && row?.writer === this.#writer && row.count === written.entries.length;
    const added = isOurs ? entriesAfter(record, written.entries) : undefined;
    if (row && !added && !continuesText(record, (await pieces.getAll(pieceRange(id))).join('')))
      return 'conflict';
    this.#written = record;
    await Promise.all([
      row && !added && pieces.delete(pieceRange(id)),
      added?.length !== 0 &&
        pieces.put(added ? added.map(formatLine).join('') : formatRecord(record), [id, count]),
      games.put({ id, count, writer: this.#writer, playedAt, summary }),
    ]);
    return row?.count === count ? 'unchanged' : 'saved';
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    await this.#painted;
    this.#opening ??= openDB<Schema>(this.#name, 1, {
      upgrade(created) {
        created.createObjectStore('games', { keyPath: 'id' }).createIndex('count', 'count');
        created.createObjectStore('pieces');
      },
      terminated: () => {
        this.#opening = undefined;
      },
    });
    return this.#opening;
  }

  async #beginWrite(): Promise<WriteTransaction> {
    const transaction = (await this.#open()).transaction(['games', 'pieces'], 'readwrite');
    // Avoids an unhandled rejection when a caller throws before it awaits `done`.
    transaction.done.catch(() => {});
    return {
      games: transaction.objectStore('games'),
      pieces: transaction.objectStore('pieces'),
      done: transaction.done,
    };
  }
}
