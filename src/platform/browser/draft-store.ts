import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Draft, DraftStore } from '../../app/bot-drafts.ts';
import type { GameName } from '../../games/list.ts';

interface Schema extends DBSchema {
  drafts: { key: string; value: Draft };
}

/** The IndexedDB database of bots that are being written. */
export class DraftDatabase implements DraftStore {
  readonly #name: string;

  constructor(name = 'petak-bots') {
    this.#name = name;
  }

  async list(game: GameName): Promise<Draft[]> {
    const drafts = await this.#use((database) => database.getAll('drafts'));
    return drafts.filter((draft) => draft.game === game);
  }

  save(draft: Draft, seen: Draft | undefined): Promise<Draft | undefined> {
    return this.#use(async (database) => {
      const { store, done } = database.transaction('drafts', 'readwrite');
      const write = async () => {
        const stored = await store.get(draft.id);
        if (stored && JSON.stringify(stored) !== JSON.stringify(seen)) return stored;
        await store.put(draft);
        return undefined;
      };
      const [theirs] = await Promise.all([write(), done]);
      return theirs;
    });
  }

  delete(id: string): Promise<void> {
    return this.#use((database) => database.delete('drafts', id));
  }

  /** A connection for each use: none is ever stale, and none holds up a later version in another tab. */
  async #use<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    const database = await openDB<Schema>(this.#name, 1, {
      upgrade: (created) => void created.createObjectStore('drafts', { keyPath: 'id' }),
    });
    try {
      return await work(database);
    } finally {
      database.close();
    }
  }
}
