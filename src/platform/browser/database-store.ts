import { signal } from '@preact/signals-core';
import type { GameStore, StoredGame } from '../../app/store.ts';
import { PetakError, type Problem, toProblem } from '../../core/error.ts';
import { continues, makeCopy } from '../../records/copies.ts';
import { Match } from '../../records/match.ts';
import { formatRecord, type GameRecord, parseRecord } from '../../records/record.ts';
import { type SaveResult, StoreError } from '../../records/record-store.ts';
import { type Summary, summarize } from '../../records/summary.ts';
import { AttemptDatabase } from './attempt-database.ts';
import { type IndexRow, RecordDatabase, type WriteResult } from './database.ts';
import { nextPlayTime } from './play-time.ts';
import { isStorageFull } from './storage-full.ts';

/** The games in a browser's database. Where that cannot be written, games in play last as long as the page. */
export class DatabaseStore implements GameStore {
  /** Why a save failed, for as long as any game is unsaved. */
  readonly saveProblem = signal<Problem | undefined>(undefined);
  /** Whether this page has stored a played game. One that is still on screen counts when its play stops. */
  readonly hasStoredGame = signal(false);
  readonly attempts: AttemptDatabase;
  readonly #database: RecordDatabase;
  readonly #tabs: BroadcastChannel;
  readonly #journalPrefix: string;
  readonly #playTimeKey: string;
  /** Games whose last save was refused. They can still be reviewed and exported. */
  readonly #unsaved = new Map<string, GameRecord>();
  /** The latest save of each game that has one under way. */
  readonly #saving = new Map<string, GameRecord>();
  readonly #journaled = new Set<string>();
  #recovery: Promise<void> | undefined;

  constructor(name = 'petak') {
    this.attempts = new AttemptDatabase(`${name}-attempts`);
    this.#database = new RecordDatabase(name);
    this.#tabs = new BroadcastChannel(name);
    this.#journalPrefix = `${name}.closing.`;
    this.#playTimeKey = `${name}.played-at`;
  }

  async ids(): Promise<string[]> {
    return (await this.#rows()).filter(({ count }) => count > 0).map(({ id }) => id);
  }

  async read(id: string): Promise<GameRecord | undefined> {
    await this.#recovered();
    // Where storage is denied there is no such game, and the first save says why.
    const denied = (error: unknown) => (error instanceof PetakError ? Promise.reject(error) : undefined);
    return this.#unsaved.get(id) ?? this.#database.read(id).catch(denied);
  }

  async open(id: string): Promise<Match | undefined> {
    const record = await this.read(id);
    return record && Match.replay(record);
  }

  async *games(): AsyncGenerator<StoredGame> {
    for (const row of (await this.#rows()).sort((a, b) => b.playedAt - a.playedAt)) {
      try {
        const summary = row.summary ?? (await this.#summarize(row));
        if (summary) yield { kind: row.count > 0 ? 'played' : 'unplayed', summary };
      } catch (error) {
        yield {
          kind: 'unreadable',
          problem: { code: 'left-untouched', file: row.id, cause: toProblem(error) },
        };
      }
    }
  }

  async save(record: GameRecord, summary?: Summary): Promise<SaveResult> {
    const { id } = record.header;
    this.#saving.set(id, record);
    try {
      const result = await this.#finishWrite(
        this.#database.write({ record, playedAt: nextPlayTime(this.#playTimeKey), summary }),
        record,
        summary,
      );
      this.#unsaved.delete(id);
      if (this.#unsaved.size === 0) this.saveProblem.value = undefined;
      if (record.entries.length === 0) this.#database.forgetUnplayed().catch(() => {});
      if (this.#saving.get(id) === record && result === 'saved' && this.#journaled.delete(id))
        localStorage.removeItem(this.#journalPrefix + id);
      return result;
    } catch (error) {
      this.#unsaved.set(id, record);
      this.saveProblem.value = toProblem(error);
      throw error;
    } finally {
      if (this.#saving.get(id) === record) this.#saving.delete(id);
    }
  }

  add(record: GameRecord, summary: Summary): Promise<SaveResult> {
    // A replay goes to the top, where whoever imported it will look. A whole history keeps its own order.
    const playedAt = summary.imported ? nextPlayTime(this.#playTimeKey) : Date.parse(summary.date);
    return this.#finishWrite(this.#database.writeBatched({ record, playedAt, summary }), record, summary);
  }

  async remove(id: string): Promise<void> {
    await this.#database.remove(id).catch((error) => {
      throw new StoreError({
        code: 'cannot-delete',
        reason: error instanceof Error ? error.name : String(error),
      });
    });
    this.#unsaved.delete(id);
    this.#tabs.postMessage(id);
  }

  watch(listener: (id: string) => void): () => void {
    const stop = new AbortController();
    this.#tabs.addEventListener('message', ({ data }) => listener(String(data)), stop);
    return () => stop.abort();
  }

  /** Call when the page may be about to close. It cannot wait for the database, but can write to localStorage at once. */
  journalPendingSaves(): void {
    try {
      for (const [id, record] of this.#saving) {
        localStorage.setItem(this.#journalPrefix + id, formatRecord(record));
        this.#journaled.add(id);
      }
    } catch {
      // Nothing more can be done, and the database write may still finish in time.
    }
  }

  /** Waits for a write, and tells the other tabs of it. */
  async #finishWrite(
    writing: Promise<WriteResult>,
    record: GameRecord,
    summary?: Summary,
  ): Promise<SaveResult> {
    const result = await writing.catch((error) => {
      throw new StoreError({ code: isStorageFull(error) ? 'storage-full' : 'storage-denied' });
    });
    if (result === 'saved') this.#tabs.postMessage(record.header.id);
    if (summary && record.entries.length > 0) this.hasStoredGame.value = true;
    return result === 'conflict' ? result : 'saved';
  }

  async #rows(): Promise<IndexRow[]> {
    await this.#recovered();
    const stored = await this.#database.rows().catch(() => []);
    const unsaved = [...this.#unsaved].map(([id, { entries }]) => ({
      id,
      count: entries.length,
      writer: '',
      playedAt: Date.now(),
    }));
    return [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...unsaved];
  }

  async #summarize(row: IndexRow): Promise<Summary | undefined> {
    const match = await this.open(row.id);
    const summary = match && summarize(match);
    // The index is only a cache, so failing to write it loses nothing.
    if (summary) this.#database.keepSummary(row, summary).catch(() => {});
    return summary;
  }

  #recovered(): Promise<void> {
    // A journal that cannot be stored now stays for the next visit.
    this.#recovery ??= this.#recoverJournals().catch(() => {});
    return this.#recovery;
  }

  /** Stores what closing pages left in localStorage. */
  async #recoverJournals(): Promise<void> {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(this.#journalPrefix))) {
      const record = parseRecord(localStorage.getItem(key) ?? '');
      const stored = await this.#database.read(record.header.id);
      const isKnown = stored && continues(stored, record) && stored.entries.length >= record.entries.length;
      if (!isKnown && (await this.save(record)) === 'conflict') await this.save(makeCopy(record));
      localStorage.removeItem(key);
    }
  }
}
