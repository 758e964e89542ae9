import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PetakError } from '../../core/error.ts';
import { checkFileSize, decodeText } from '../../core/text-file.ts';
import { continues, MAX_ARCHIVE_BYTES, makeCopy } from '../../records/archive.ts';
import { formatLine, formatRecord, type GameRecord, parseRecord } from '../../records/record.ts';
import { fileState, replaceFile, withLock } from './disk.ts';

export const EXTENSION = '.jsonl';

export function readRecordFile(path: string): GameRecord {
  checkFileSize(statSync(path).size, MAX_ARCHIVE_BYTES);
  return parseRecord(decodeText(readFileSync(path)));
}

export function underId({ header, entries }: GameRecord, id: string): GameRecord {
  return { header: { ...header, id }, entries };
}

/** Writes one game's file, and never over an action that someone else has put there. */
export class RecordWriter {
  #path: string;
  /** The file as we left it. While it stays so, saving is appending. */
  #written: { stamp: string | undefined; entries: number } | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  /** It changes when the game has to go on as a copy. */
  get id(): string {
    return basename(this.#path, EXTENSION);
  }

  get stamp(): string | undefined {
    return this.#written?.stamp;
  }

  /** Brings the file up to date. Returns false, and writes nothing, if the file has gone another way. */
  write(record: GameRecord): boolean {
    const path = this.#path;
    const written = this.#written;
    // Forgotten until the write is through, since a full disk can leave half a line.
    this.#written = undefined;
    mkdirSync(dirname(path), { recursive: true });
    return withLock(path, () => {
      const state = fileState(path);
      if (state && state.stamp === written?.stamp) {
        appendFileSync(path, record.entries.slice(written.entries).map(formatLine).join(''));
      } else if (!state || this.#isStartOf(record)) {
        replaceFile(path, formatRecord(underId(record, this.id)), { flush: state !== undefined });
      } else {
        return false;
      }
      this.#written = { stamp: fileState(path)?.stamp, entries: record.entries.length };
      return true;
    });
  }

  /** Like `write`, but a game that has gone another way is saved under a new id. */
  writeOrCopy(record: GameRecord): void {
    while (!this.write(record)) {
      this.#path = join(dirname(this.#path), makeCopy(underId(record, this.id)).header.id + EXTENSION);
    }
  }

  #isStartOf(record: GameRecord): boolean {
    try {
      return continues(record, readRecordFile(this.#path));
    } catch (error) {
      if (error instanceof PetakError) return false;
      throw error;
    }
  }
}
