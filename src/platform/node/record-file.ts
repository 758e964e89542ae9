import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RecordEntry } from '../../core/record-entry.ts';
import { checkFileSize } from '../../core/text-file.ts';
import { MAX_RECORD_BYTES } from '../../records/archive-reader.ts';
import { continuesText } from '../../records/copies.ts';
import { ID_PATTERN } from '../../records/ids.ts';
import {
  decodeRecord,
  entriesAfter,
  formatLine,
  formatRecord,
  type GameRecord,
} from '../../records/record.ts';
import type { FileState } from './disk.ts';
import { createFile, fileState, replaceFile } from './disk.ts';
import { withLock } from './lock.ts';

export const EXTENSION = '.jsonl';

/** Windows takes these names for devices, whatever their extension. */
const RESERVED = /^(con|prn|aux|nul|(com|lpt)\d)$/;

/** A reserved name gets an underscore, which no id has. A file that Petak 1.0 made under such a name keeps it. */
export function recordPath(folder: string, id: string): string {
  const plain = join(folder, id + EXTENSION);
  const isUsable = !RESERVED.test(id) || (process.platform !== 'win32' && existsSync(plain));
  return isUsable ? plain : join(folder, `${id}_${EXTENSION}`);
}

/** The ids of the record files in a folder. */
export function recordIds(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(EXTENSION))
    .map((name) => name.slice(0, -EXTENSION.length))
    .map((stem) => (stem.endsWith('_') && RESERVED.test(stem.slice(0, -1)) ? stem.slice(0, -1) : stem))
    .filter((id) => ID_PATTERN.test(id));
}

export function readRecordFile(path: string): GameRecord {
  checkFileSize(statSync(path).size, MAX_RECORD_BYTES);
  return decodeRecord(readFileSync(path));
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
    const remember = (state: FileState | undefined) => {
      this.#written = { path, stamp: state?.stamp, entries: record.entries };
      return true;
    };
    const created = !existsSync(path) && createFile(path, formatRecord(record));
    if (created) return remember(created);
    return withLock(path, () => {
      const state = fileState(path);
      const added = state && state.stamp === written?.stamp && entriesAfter(record, written.entries);
      if (added) appendFileSync(path, added.map(formatLine).join(''));
      else if (state && !continuesText(record, readFileSync(path))) return false;
      else replaceFile(path, formatRecord(record), { flush: state !== undefined });
      return remember(fileState(path));
    });
  }
}
