import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import {
  type AttemptLine,
  type AttemptStore,
  distinctAttempts,
  parseAttemptLines,
} from '../../records/attempt.ts';
import { StoreError, type Warn } from '../../records/record-store.ts';
import { isStorageFull } from './storage-full.ts';

interface Schema extends DBSchema {
  /** Each attempt's line, by its key. */
  attempts: { key: string; value: string };
}

/** The attempts in a browser. They have a database of their own, so that an older tab never blocks an upgrade. */
export class AttemptDatabase implements AttemptStore {
  readonly #name: string;
  readonly #tabs: BroadcastChannel;
  #opening: Promise<IDBPDatabase<Schema>> | undefined;

  constructor(name: string) {
    this.#name = name;
    this.#tabs = new BroadcastChannel(name);
  }

  async read(warn: Warn): Promise<AttemptLine[]> {
    const texts = await this.#open()
      .then((database) => database.getAll('attempts'))
      .catch(() => void warn({ code: 'attempts-not-stored', full: false }));
    const { lines, damaged } = parseAttemptLines(texts ?? []);
    if (damaged > 0) warn({ code: 'damaged-attempts', count: damaged, file: this.#name });
    return lines;
  }

  async add(lines: readonly AttemptLine[]): Promise<number> {
    if (lines.length === 0) return 0;
    const added = await this.#write(distinctAttempts(lines)).catch((error) => {
      throw new StoreError({ code: 'attempts-not-stored', full: isStorageFull(error) });
    });
    if (added > 0) this.#tabs.postMessage(added);
    return added;
  }

  watch(listener: () => void): () => void {
    this.#tabs.addEventListener('message', listener);
    return () => this.#tabs.removeEventListener('message', listener);
  }

  async #write(lines: readonly AttemptLine[]): Promise<number> {
    const transaction = (await this.#open()).transaction('attempts', 'readwrite');
    const { store } = transaction;
    const adding = lines.map(async ({ key, text }) => {
      const isNew = (await store.getKey(key)) === undefined;
      if (isNew) await store.add(text, key);
      return isNew;
    });
    const [added] = await Promise.all([Promise.all(adding), transaction.done]).catch((error) => {
      // The requests of an aborted transaction do not say why it was aborted.
      throw transaction.error ?? error;
    });
    return added.filter(Boolean).length;
  }

  async #open(): Promise<IDBPDatabase<Schema>> {
    const forget = () => {
      this.#opening = undefined;
    };
    this.#opening ??= openDB<Schema>(this.#name, 1, {
      upgrade: (created) => void created.createObjectStore('attempts'),
      terminated: forget,
    });
    this.#opening.catch(forget);
    return this.#opening;
  }
}
