import { type IDBPDatabase, openDB } from 'idb';
import type { Cache } from '../../app/findings-cache.ts';
import { parseJson } from '../../core/json-lines.ts';
import type { Warn } from '../../records/record-store.ts';

const STORE = 'values';

/** A cache in a database of its own, which can be deleted. Values are kept as JSON, which is smaller and quicker to read. */
export class DatabaseCache implements Cache {
  readonly #name: string;
  readonly #warn: Warn;
  #opening: Promise<IDBPDatabase> | undefined;
  #hasWarned = false;

  constructor(warn: Warn, name = 'petak-insights') {
    this.#name = name;
    this.#warn = warn;
  }

  async read(keys: readonly string[]): Promise<unknown[]> {
    try {
      const { store } = (await this.#open()).transaction(STORE);
      const texts = await Promise.all(keys.map((key) => store.get(key)));
      return texts.map((text) => (typeof text === 'string' ? parseJson(text) : undefined));
    } catch {
      // The games are examined again, and the first write says what is wrong.
      return keys.map(() => undefined);
    }
  }

  write(key: string, value: unknown): void {
    this.#open()
      .then((database) => database.put(STORE, JSON.stringify(value), key))
      .catch(() => {
        if (!this.#hasWarned) this.#warn({ code: 'cache-not-kept', place: this.#name });
        this.#hasWarned = true;
      });
  }

  async #open(): Promise<IDBPDatabase> {
    const forget = () => {
      void this.#opening?.then((database) => database.close());
      this.#opening = undefined;
    };
    this.#opening ??= openDB(this.#name, 1, {
      upgrade: (created) => void created.createObjectStore(STORE),
      blocking: forget,
      terminated: forget,
    });
    return this.#opening;
  }
}
