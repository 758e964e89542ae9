import { existsSync, mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { GameStore, StoredGame } from '../../app/store.ts';
import type { Problem } from '../../core/error.ts';
import { fail, PetakError, toProblem } from '../../core/error.ts';
import { Match } from '../../records/match.ts';
import { formatRecord, type GameRecord, withId } from '../../records/record.ts';
import type { SaveResult } from '../../records/record-store.ts';
import { StoreError } from '../../records/record-store.ts';
import { type Summary, summarize } from '../../records/summary.ts';
import { createYielder } from '../../records/yielder.ts';
import { AttemptFile } from './attempt-file.ts';
import { dataFolder, errorCode, fileState, ifPossible } from './disk.ts';
import { PlayOrder } from './play-order.ts';
import { EXTENSION, RecordWriter, readRecordFile, recordIds, recordPath } from './record-file.ts';
import { SummaryIndex } from './summary-index.ts';

/** The games in a data folder, which docs/records.md describes. A save is on disk before its call returns. */
export class FileStore implements GameStore {
  readonly attempts: AttemptFile;
  readonly #folder: string;
  readonly #games: string;
  /** The latest game with no action yet waits here, so that it can be resumed but does not litter the history. */
  readonly #newGame: string;
  readonly #index: SummaryIndex;
  readonly #damaged: string;
  readonly #order: PlayOrder;
  readonly #writer = new RecordWriter();
  #lastSaved: string | undefined;

  constructor(folder = dataFolder()) {
    this.attempts = new AttemptFile(folder);
    this.#folder = folder;
    this.#games = join(folder, 'games');
    this.#damaged = join(folder, 'damaged');
    this.#order = new PlayOrder(join(folder, 'play-order.txt'));
    this.#newGame = join(folder, `new-game${EXTENSION}`);
    this.#index = new SummaryIndex(join(folder, `index${EXTENSION}`));
  }

  async ids(): Promise<string[]> {
    const { ids, problem } = this.#listIds();
    return problem ? fail(problem) : ids;
  }

  async read(id: string): Promise<GameRecord | undefined> {
    return this.#load(id, (record) => record);
  }

  async open(id: string): Promise<Match | undefined> {
    return this.#load(id, Match.replay);
  }

  async *games(): AsyncGenerator<StoredGame> {
    const { ids, problem } = this.#listIds();
    if (problem) yield { kind: 'unreadable', problem };
    const index = this.#index.read();
    const files = ids.flatMap((id) => {
      const state = fileState(this.#path(id));
      return state ? [{ id, ...state }] : [];
    });
    const unplayed = this.#readNewGame()?.header.id;
    const waiting = unplayed && !ids.includes(unplayed) && fileState(this.#newGame);
    if (waiting) files.push({ id: unplayed, ...waiting });
    const yieldIfDue = createYielder();
    for (const { id, stamp } of this.#order.sort(files)) {
      const indexed = index.get(id);
      try {
        const summary = indexed?.stamp === stamp ? indexed.summary : this.#summarize(id, stamp);
        if (summary) yield { kind: waiting && id === unplayed ? 'unplayed' : 'played', summary };
      } catch (error) {
        yield { kind: 'unreadable', problem: toProblem(error) };
      }
      if (indexed?.stamp !== stamp) await yieldIfDue();
    }
  }

  async save(record: GameRecord, summary?: Summary): Promise<SaveResult> {
    const { header, entries } = record;
    try {
      if (entries.length === 0 && !existsSync(this.#path(header.id))) {
        mkdirSync(this.#folder, { recursive: true });
        writeFileSync(this.#newGame, formatRecord(record));
      } else if (!this.#writer.write(this.#path(header.id), record)) return 'conflict';
      if (entries.length === 1 && this.#readNewGame()?.header.id === header.id)
        rmSync(this.#newGame, { force: true });
    } catch (error) {
      throw new StoreError({ code: 'cannot-save', folder: this.#folder, reason: errorCode(error) });
    }
    if (summary) this.#addToIndex(summary);
    if (summary || header.id !== this.#lastSaved) this.#order.note(header.id);
    this.#lastSaved = header.id;
    return 'saved';
  }

  async add(record: GameRecord, summary: Summary): Promise<SaveResult> {
    const path = this.#path(record.header.id);
    try {
      if (!this.#writer.write(path, record)) return 'conflict';
    } catch (error) {
      throw new StoreError({ code: 'cannot-store', folder: this.#folder, reason: errorCode(error) });
    }
    // A file's time says when its game was last played, and an import is no play.
    const played = new Date(Math.min(Date.now(), Date.parse(summary.date) + summary.seconds * 1000));
    ifPossible(() => utimesSync(path, played, played));
    this.#addToIndex(summary);
    return 'saved';
  }

  async remove(id: string): Promise<void> {
    try {
      rmSync(this.#path(id), { force: true });
    } catch (error) {
      throw new StoreError({ code: 'cannot-delete', reason: errorCode(error) });
    }
  }

  #addToIndex(summary: Summary): void {
    const state = fileState(this.#path(summary.id));
    if (state) this.#index.add({ stamp: state.stamp, summary });
  }

  #summarize(id: string, stamp: string): Summary | undefined {
    const summary = this.#load(id, (record) => summarize(Match.replay(record)));
    if (summary) this.#index.add({ stamp, summary });
    return summary;
  }

  #listIds(): { ids: string[]; problem?: Problem } {
    try {
      this.#restoreReadable();
      return { ids: recordIds(this.#games) };
    } catch (error) {
      const reason = errorCode(error);
      if (reason === 'ENOENT' || reason === 'ENOTDIR') return { ids: [] };
      return { ids: [], problem: { code: 'cannot-open-stored', file: this.#games, reason } };
    }
  }

  #path(id: string): string {
    return recordPath(this.#games, id);
  }

  #readNewGame(): GameRecord | undefined {
    try {
      return { header: readRecordFile(this.#newGame).header, entries: [] };
    } catch {
      // It held no action, so nothing is lost with it.
      return undefined;
    }
  }

  #load<T>(id: string, use: (record: GameRecord) => T): T | undefined {
    const path = this.#path(id);
    try {
      // A file that someone has renamed goes by its new name.
      return use(withId(readRecordFile(path), id));
    } catch (error) {
      if (existsSync(path)) fail(this.#setAsideIfDamaged(id, error));
      const unplayed = this.#readNewGame();
      return unplayed?.header.id === id ? use(unplayed) : undefined;
    }
  }

  /** Brings back what was set aside and now opens: mended by hand, or misread by an earlier version. */
  #restoreReadable(): void {
    for (const id of ifPossible(() => recordIds(this.#damaged)) ?? []) {
      const [from, to] = [recordPath(this.#damaged, id), this.#path(id)];
      try {
        if (existsSync(to)) continue;
        Match.replay(readRecordFile(from));
        mkdirSync(this.#games, { recursive: true });
        renameSync(from, to);
      } catch {
        // It was named when it was set aside.
      }
    }
  }

  /** A record that cannot be opened for any other reason is left where it is. */
  #setAsideIfDamaged(id: string, error: unknown): Problem {
    const file = this.#path(id);
    if (!(error instanceof PetakError)) return { code: 'cannot-open-stored', file, reason: errorCode(error) };
    const cause = error.problem;
    if (cause.code === 'newer-record') return { code: 'left-untouched', file, cause };
    const movedTo = ifPossible(() => {
      const folder = this.#damaged;
      mkdirSync(folder, { recursive: true });
      let target = recordPath(folder, id);
      for (let n = 2; existsSync(target); n++) target = recordPath(folder, `${id}-${n}`);
      renameSync(file, target);
      return target;
    });
    return { code: 'damaged-record', file: basename(file), movedTo, cause };
  }
}
