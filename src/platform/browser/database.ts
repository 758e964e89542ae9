import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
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

/** The index's row for a game. All but `playedAt` can be made again from the record. */
export interface Row {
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
  games: { key: string; value: Row; indexes: { count: number } };
  /** A record's text in pieces, keyed by its id and the count of entries at the piece's end. */
  pieces: { key: [string, number]; value: string };
}

const pieceRange = (id: string) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** Games that were started and never played are kept only for a reload. */
const UNPLAYED_KEPT = 8;

/** The IndexedDB database of records. */
export class RecordDatabase {
  readonly #name: string;
  readonly #writer = randomSeed();
  #opening: Promise<IDBPDatabase<Schema>> | undefined;
  /** The game as we last left it. While it stays so, saving is appending. */
  #written: GameRecord | undefined;

  constructor(name: string) {
    this.#name = name;
  }

  async rows(): Promise<Row[]> {
    return (await this.#open()).getAll('games');
  }

  async read(id: string): Promise<GameRecord | undefined> {
    const pieces = await (await this.#open()).getAll('pieces', pieceRange(id));
    return pieces.length > 0 ? parseRecord(pieces.join('')) : undefined;
  }

  /** Brings a game up to date, and never over an action that someone else has put there. */
  async write(record: GameRecord, playedAt: number, summary?: Summary): Promise<SaveResult | 'unchanged'> {
    const { id } = record.header;
    const count = record.entries.length;
    const { games, pieces, done } = await this.#change();
    const row = await games.get(id);
    const written = this.#written;
    const isOurs =
      written?.header.id === id && row?.writer === this.#writer && row.count === written.entries.length;
    const added = isOurs ? entriesAfter(record, written.entries) : undefined;
    if (row && !added && !continuesText(record, (await pieces.getAll(pieceRange(id))).join('')))
      return 'conflict';
    this.#written = record;
    await Promise.all([
      !added && pieces.delete(pieceRange(id)),
      added?.length !== 0 &&
        pieces.put(added ? added.map(formatLine).join('') : formatRecord(record), [id, count]),
      games.put({ id, count, writer: this.#writer, playedAt, summary }),
      done,
    ]);
    return row?.count === count ? 'unchanged' : 'saved';
  }

  /** Keeps a summary in the index, unless the game has gone on since it was made. */
  async keepSummary({ id, count }: Row, summary: Summary): Promise<void> {
    const { games, done } = await this.#change();
    const row = await games.get(id);
    await Promise.all([row?.count === count && games.put({ ...row, summary }), done]);
  }

  /** Forgets all but the latest few games that have no action. */
  async forgetUnplayed(): Promise<void> {
    const { games, pieces, done } = await this.#change();
    const old = (await games.index('count').getAllKeys(0)).slice(0, -UNPLAYED_KEPT);
    await Promise.all([...old.flatMap((id) => [games.delete(id), pieces.delete(pieceRange(id))]), done]);
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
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

  async #change() {
    const transaction = (await this.#open()).transaction(['games', 'pieces'], 'readwrite');
    // Whoever awaits it hears of a failure. This covers the paths that have thrown before then.
    transaction.done.catch(() => {});
    return {
      games: transaction.objectStore('games'),
      pieces: transaction.objectStore('pieces'),
      done: transaction.done,
    };
  }
}
