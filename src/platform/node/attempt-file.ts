import { appendFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../../core/json-lines.ts';
import { detectEncoding, dropZeroTail, splitLines } from '../../core/text-file.ts';
import type { AttemptLine, AttemptStore } from '../../records/attempt.ts';
import { distinctAttempts, MAX_ATTEMPT_LOG_BYTES, parseAttemptLines } from '../../records/attempt.ts';
import { StoreError, type Warn } from '../../records/record-store.ts';
import { errorCode, fileState, replaceFile } from './disk.ts';
import { withLock } from './lock.ts';

function checkLogSize(bytes: number): void {
  if (bytes > MAX_ATTEMPT_LOG_BYTES) throw Object.assign(new Error('The log is full'), { code: 'EFBIG' });
}

/** The attempts in a data folder: one file, a line each. An attempt is on disk before `add` returns. */
export class AttemptFile implements AttemptStore {
  readonly #folder: string;
  readonly #path: string;
  /** The file as we last saw it, if a line can be appended to it as it is. While it stays so, adding reads nothing. */
  #seen: { stamp: string | undefined; keys: Set<string>; bytes: number } | undefined;

  constructor(folder: string) {
    this.#folder = folder;
    this.#path = join(folder, 'attempts.jsonl');
  }

  async read(warn: Warn): Promise<AttemptLine[]> {
    try {
      const { lines, damaged } = this.#load();
      if (damaged > 0) warn({ code: 'damaged-attempts', count: damaged, file: this.#path });
      return lines;
    } catch (error) {
      warn({ code: 'cannot-open-stored', file: this.#path, reason: errorCode(error) });
      return [];
    }
  }

  async add(lines: readonly AttemptLine[]): Promise<number> {
    if (lines.length === 0) return 0;
    try {
      mkdirSync(this.#folder, { recursive: true });
      return withLock(this.#path, () => this.#append(lines));
    } catch (error) {
      // A full disk can leave half a line.
      this.#seen = undefined;
      throw new StoreError({ code: 'cannot-save-attempts', folder: this.#folder, reason: errorCode(error) });
    }
  }

  #append(lines: readonly AttemptLine[]): number {
    let seen = this.#seen;
    if (!seen || seen.stamp !== fileState(this.#path)?.stamp) {
      const { text, isAppendable, state } = this.#load();
      if (!isAppendable) replaceFile(this.#path, text, { flush: true });
      seen = state;
    }
    const { keys } = seen;
    const added = distinctAttempts(lines.filter(({ key }) => !keys.has(key)));
    const text = added.map((line) => `${line.text}\n`).join('');
    const bytes = seen.bytes + Buffer.byteLength(text);
    checkLogSize(bytes);
    appendFileSync(this.#path, text);
    for (const { key } of added) keys.add(key);
    this.#seen = { stamp: fileState(this.#path)?.stamp, keys, bytes };
    return added.length;
  }

  /** `text` is in whole lines. A torn last line is dropped from it: its attempt was never acknowledged. */
  #load() {
    const stamp = fileState(this.#path)?.stamp;
    const bytes = this.#readBytes();
    const encoding = detectEncoding(bytes);
    const kept = dropZeroTail(bytes);
    const all = new TextDecoder(encoding).decode(kept);
    const whole = all.slice(0, Math.max(all.lastIndexOf('\n'), all.lastIndexOf('\r')) + 1);
    const tail = all.slice(whole.length);
    const text = parseJson(tail) === undefined ? whole : `${all}\n`;
    const parsed = parseAttemptLines(splitLines(text).map((line) => line.text));
    const isAppendable = tail === '' && encoding === 'utf-8' && kept.length === bytes.length;
    const state = { stamp, keys: new Set(parsed.lines.map(({ key }) => key)), bytes: bytes.length };
    this.#seen = isAppendable ? state : undefined;
    return { ...parsed, text, isAppendable, state };
  }

  #readBytes(): Uint8Array {
    try {
      checkLogSize(statSync(this.#path).size);
      return readFileSync(this.#path);
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return new Uint8Array();
      throw error;
    }
  }
}
