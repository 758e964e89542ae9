import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { GameStore, StoredGame } from '../../app/store.ts';
import { StoreError } from '../../app/store.ts';
import type { Problem } from '../../core/error.ts';
import { fail, PetakError, toProblem } from '../../core/error.ts';
import type { SaveResult } from '../../records/archive.ts';
import { ID_PATTERN } from '../../records/ids.ts';
import { Match } from '../../records/match.ts';
import { formatRecord, type GameRecord, withId } from '../../records/record.ts';
import { type Summary, summarize } from '../../records/summary.ts';
import { dataFolder, errorCode, fileState, ifPossible } from './disk.ts';
import { EXTENSION, RecordWriter, readRecordFile } from './record-file.ts';
import { SummaryIndex } from './summary-index.ts';

/** The games in a data folder, which docs/records.md describes. A save is on disk before its call returns. */
export class FileStore implements GameStore {
  readonly #folder: string;
  readonly #games: string;
  /** The latest game with no action yet waits here, so that it can be resumed but does not litter the history. */
  readonly #newGame: string;
  readonly #index: SummaryIndex;
  readonly #writer = new RecordWriter();

  constructor(folder = dataFolder()) {
    this.#folder = folder;
    this.#games = join(folder, 'games');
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
    files.sort((a, b) => b.modified - a.modified || (a.id < b.id ? 1 : -1));
    for (const { id, stamp } of files) {
      const indexed = index.get(id);
      try {
        const summary = indexed?.stamp === stamp ? indexed.summary : this.#summarize(id, stamp);
        if (summary) yield { kind: waiting && id === unplayed ? 'unplayed' : 'played', summary };
      } catch (error) {
        yield { kind: 'unreadable', problem: toProblem(error) };
      }
    }
  }

  async save(record: GameRecord, summary?: Summary): Promise<SaveResult> {
    const { header, entries } = record;
    try {
      if (entries.length === 0 && !existsSync(this.#path(header.id))) {
        mkdirSync(this.#folder, { recursive: true });
        writeFileSync(this.#newGame, formatRecord(record));
        return 'saved';
      }
      if (!this.#writer.write(this.#path(header.id), record)) return 'conflict';
      if (entries.length === 1 && this.#readNewGame()?.header.id === header.id)
        rmSync(this.#newGame, { force: true });
    } catch (error) {
      throw new StoreError({ code: 'cannot-save', folder: this.#folder, reason: errorCode(error) });
    }
    if (summary) this.#addToIndex(summary);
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
      const names = readdirSync(this.#games).filter((name) => name.endsWith(EXTENSION));
      return {
        ids: names.map((name) => name.slice(0, -EXTENSION.length)).filter((id) => ID_PATTERN.test(id)),
      };
    } catch (error) {
      const reason = errorCode(error);
      if (reason === 'ENOENT' || reason === 'ENOTDIR') return { ids: [] };
      return { ids: [], problem: { code: 'cannot-open-stored', file: this.#games, reason } };
    }
  }

  #path(id: string): string {
    return join(this.#games, id + EXTENSION);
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

  /** A record that cannot be opened for any other reason is left where it is. */
  #setAsideIfDamaged(id: string, error: unknown): Problem {
    const file = this.#path(id);
    if (!(error instanceof PetakError)) return { code: 'cannot-open-stored', file, reason: errorCode(error) };
    const cause = error.problem;
    if (cause.code === 'newer-record') return { code: 'left-untouched', file, cause };
    const movedTo = ifPossible(() => {
      const folder = join(this.#folder, 'damaged');
      mkdirSync(folder, { recursive: true });
      let target = join(folder, basename(file));
      for (let n = 2; existsSync(target); n++) target = join(folder, `${id}-${n}${EXTENSION}`);
      renameSync(file, target);
      return target;
    });
    return { code: 'damaged-record', file: basename(file), movedTo, cause };
  }
}
