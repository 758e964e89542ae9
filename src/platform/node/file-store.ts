import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isDailyBegun, today } from '../../app/start-game.ts';
import { excerpt, type Fail, PetakError, raise } from '../../core/error.ts';
import type { RecordStore } from '../../records/archive.ts';
import { Match } from '../../records/match.ts';
import { formatRecord, type GameRecord } from '../../records/record.ts';
import { type Summary, summarize } from '../../records/summary.ts';
import type { NewGame, SavedGames } from '../../terminal/host.ts';
import { explain } from '../../text/explain.ts';
import type { Language } from '../../text/language.ts';
import type { StorageProblem } from '../../text/storage-problems.ts';
import { dataFolder, errorCode, fileState, ifPossible } from './disk.ts';
import { EXTENSION, RecordWriter, readRecordFile, underId } from './record-file.ts';
import { SummaryIndex } from './summary-index.ts';

const fail: Fail<StorageProblem> = raise;

/** The games in the data folder. docs/records.md describes it. Nothing is read before it is asked for. */
export class GameFiles implements SavedGames, RecordStore {
  onWarning = (text: string): void => console.error(text);
  readonly #language: Language;
  readonly #folder = dataFolder();
  readonly #games = join(this.#folder, 'games');
  /** A game with no action yet waits here, so that it can be resumed but does not litter the history. */
  readonly #newGame = join(this.#folder, `new-game${EXTENSION}`);
  readonly #index = new SummaryIndex(join(this.#folder, `index${EXTENSION}`));
  readonly #warned = new Set<string>();

  constructor(language: Language) {
    this.#language = language;
  }

  keep(match: Match): () => void {
    const writer = new RecordWriter(this.#pathOf(match.header.id));
    const hasAction = () => match.record.entries.some(({ action }) => action !== undefined);
    if (!hasAction()) {
      this.#saving(() => {
        mkdirSync(this.#folder, { recursive: true });
        writeFileSync(this.#newGame, formatRecord(match.record));
      });
    }
    match.onEntry = ({ action }) =>
      this.#saving(() => {
        const { id } = writer;
        // A pause alone is not worth a copy of the game.
        if (action === undefined) writer.write(match.record);
        else writer.writeOrCopy(match.record);
        if (writer.id !== id) this.#warn({ code: 'saved-as-copy' });
        if (match.record.entries.length === 1 && this.#waiting()?.header.id === id) {
          rmSync(this.#newGame, { force: true });
        }
      });

    const close = () => {
      process.off('exit', close);
      match.pause();
      match.onEntry = undefined;
      const { id, stamp } = writer;
      if (stamp) this.#index.add({ stamp, summary: { ...summarize(match), id } });
    };
    process.on('exit', close);
    return close;
  }

  /** The game played last comes first. */
  summaries(): Summary[] {
    return Array.from(this.#lastPlayedFirst(), ({ summary }) => summary);
  }

  unfinished(): Match | undefined {
    const waiting = this.#waiting();
    const since = (waiting && fileState(this.#newGame)?.modified) ?? -Infinity;
    for (const { summary, modified } of this.#lastPlayedFirst()) {
      if (modified < since) break;
      const match = summary.resumable ? this.open(summary.id) : undefined;
      if (match) return match;
    }
    return waiting && Match.replay(waiting);
  }

  daily(request: NewGame): Match | undefined {
    // Ids begin with their date, so a long history is not read.
    const day = today().replaceAll('-', '');
    for (const id of this.#ids().filter((other) => other.startsWith(day))) {
      const match = this.open(id);
      if (match && isDailyBegun(request.game, request, summarize(match))) return match;
    }
    return undefined;
  }

  /** The game that was played last, finished or not. */
  latest(): Match | undefined {
    const [last] = this.#lastPlayedFirst();
    return last && this.open(last.summary.id);
  }

  open(id: string): Match | undefined {
    return this.#reading(id, (record) => Match.replay(record));
  }

  /** A game by its id, or by the id's last part as `history` shows it. Throws if it cannot be opened. */
  find(text: string): Match | undefined {
    const wanted = text.trim().toLowerCase();
    const all = this.#ids();
    const ids = all.includes(wanted) ? [wanted] : all.filter((id) => id.endsWith(`-${wanted}`));
    if (ids.length > 1) fail({ code: 'ambiguous-game', id: excerpt(wanted), ids: ids.slice(0, 5) });
    if (ids.length === 0) return undefined;
    try {
      return Match.replay(this.#record(ids[0]));
    } catch (error) {
      return fail(this.#giveUpOn(ids[0], error));
    }
  }

  async ids(): Promise<string[]> {
    return this.#ids();
  }

  async read(id: string): Promise<GameRecord | undefined> {
    return this.#reading(id, (record) => record);
  }

  async write(record: GameRecord, summary: Summary): Promise<void> {
    const writer = new RecordWriter(this.#pathOf(record.header.id));
    try {
      writer.writeOrCopy(record);
    } catch (error) {
      const problem = { code: 'cannot-store', folder: this.#folder, reason: errorCode(error) };
      throw new Error(explain(problem, this.#language));
    }
    // A file's time says when its game was last played, and an import is no play.
    const path = this.#pathOf(writer.id);
    const played = new Date(Math.min(Date.now(), Date.parse(summary.date) + summary.seconds * 1000));
    ifPossible(() => utimesSync(path, played, played));
    const state = fileState(path);
    if (state) this.#index.add({ stamp: state.stamp, summary: { ...summary, id: writer.id } });
  }

  *#lastPlayedFirst(): Generator<{ summary: Summary; modified: number }> {
    const index = this.#index.read();
    const files = this.#ids().flatMap((id) => {
      const state = fileState(this.#pathOf(id));
      return state ? [{ id, ...state }] : [];
    });
    files.sort((a, b) => b.modified - a.modified || (a.id < b.id ? 1 : -1));
    for (const { id, stamp, modified } of files) {
      const indexed = index.get(id);
      const summary = indexed?.stamp === stamp ? indexed.summary : this.#summarize(id, stamp);
      if (summary) yield { summary, modified };
    }
  }

  #summarize(id: string, stamp: string): Summary | undefined {
    const match = this.open(id);
    const summary = match && summarize(match);
    if (summary) this.#index.add({ stamp, summary });
    return summary;
  }

  #ids(): string[] {
    try {
      return readdirSync(this.#games)
        .filter((name) => /^[a-z0-9][a-z0-9-]{0,79}\.jsonl$/.test(name))
        .map((name) => name.slice(0, -EXTENSION.length));
    } catch (error) {
      const reason = errorCode(error);
      if (reason !== 'ENOENT' && reason !== 'ENOTDIR') {
        this.#warn({ code: 'cannot-open-stored', file: this.#games, reason });
      }
      return [];
    }
  }

  #pathOf(id: string): string {
    return join(this.#games, id + EXTENSION);
  }

  /** A file that someone has renamed goes by its new name. */
  #record(id: string): GameRecord {
    return underId(readRecordFile(this.#pathOf(id)), id);
  }

  #waiting(): GameRecord | undefined {
    try {
      const { header } = readRecordFile(this.#newGame);
      return { header, entries: [] };
    } catch {
      // It held no action, so nothing is lost with it.
      return undefined;
    }
  }

  #reading<T>(id: string, use: (record: GameRecord) => T): T | undefined {
    try {
      return use(this.#record(id));
    } catch (error) {
      // Another copy may just have set it aside.
      if (existsSync(this.#pathOf(id))) this.#warn(this.#giveUpOn(id, error));
      return undefined;
    }
  }

  /** Sets a damaged record aside, and leaves any other that cannot be opened where it is. */
  #giveUpOn(id: string, error: unknown): StorageProblem {
    const file = this.#pathOf(id);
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

  #saving(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#warn({ code: 'cannot-save', folder: this.#folder, reason: errorCode(error) }, 'cannot-save');
    }
  }

  /** Each warning is given once. */
  #warn(problem: StorageProblem, key = JSON.stringify(problem)): void {
    if (this.#warned.has(key)) return;
    this.#warned.add(key);
    this.onWarning(explain(problem, this.#language));
  }
}
