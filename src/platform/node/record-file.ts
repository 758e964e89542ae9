import { appendFileSync, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { RecordEntry } from '../../core/record-entry.ts';
import { checkFileSize, decodeText } from '../../core/text-file.ts';
import { continuesText, MAX_ARCHIVE_BYTES } from '../../records/archive.ts';
import {
  entriesAfter,
  formatLine,
  formatRecord,
  type GameRecord,
  parseRecord,
} from '../../records/record.ts';
import { createFile, fileState, replaceFile } from './disk.ts';
import { withLock } from './lock.ts';

export const EXTENSION = '.jsonl';

export function readRecordFile(path: string): GameRecord {
  checkFileSize(statSync(path).size, MAX_ARCHIVE_BYTES);
  return parseRecord(decodeText(readFileSync(path)));
}

/** Writes records to their files, and never over an action that someone else has put there. */
export class RecordWriter {
  /** The file as we last left it. While it stays so, saving is appending. */
  #written: { path: string; stamp: string | undefined; entries: readonly RecordEntry[] } | undefined;

  /** Brings a file up to date. Returns false, and writes nothing, if the file has gone another way. */
  write(path: string, record: GameRecord): boolean {
    const written = this.#written?.path === path ? this.#written : undefined;
    // Forgotten until the write is through, since a full disk can leave half a line.
    this.#written = undefined;
    mkdirSync(dirname(path), { recursive: true });
    if (!existsSync(path) && createFile(path, formatRecord(record))) return true;
    return withLock(path, () => {
      const state = fileState(path);
      const added = state && state.stamp === written?.stamp && entriesAfter(record, written.entries);
      if (added) appendFileSync(path, added.map(formatLine).join(''));
      else if (state && !continuesText(record, readFileSync(path))) return false;
      else replaceFile(path, formatRecord(record), { flush: state !== undefined });
      this.#written = { path, stamp: fileState(path)?.stamp, entries: record.entries };
      return true;
    });
  }
}
