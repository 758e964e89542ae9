import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Cache } from '../../app/findings-cache.ts';
import { parseJson } from '../../core/json-lines.ts';
import type { Warn } from '../../records/record-store.ts';
import { dataFolder, errorCode, ifPossible } from './disk.ts';

/** About 40,000 expert games. A larger file is mostly of games that are gone, so it is begun again. */
const MAX_BYTES = 128 * 1024 * 1024;
const [TAB, NEWLINE] = [9, 10];

/** A cache in one file that only grows. A line is a key and a value, both JSON, with a tab between; the last one counts. */
export class FileCache implements Cache {
  readonly #path: string;
  readonly #warn: Warn;
  /** Each value's bytes, by its key's JSON. A value is parsed only when it is asked for. */
  #values: Map<string, Buffer> | undefined;

  constructor(warn: Warn, path = join(dataFolder(), 'insights.cache')) {
    this.#path = path;
    this.#warn = warn;
  }

  async read(keys: readonly string[]): Promise<unknown[]> {
    this.#values ??= this.#load();
    return keys.map((key) => {
      const bytes = this.#values?.get(JSON.stringify(key));
      return bytes && parseJson(bytes.toString());
    });
  }

  write(key: string, value: unknown): void {
    const [name, text] = [JSON.stringify(key), JSON.stringify(value)];
    this.#values?.set(name, Buffer.from(text));
    try {
      mkdirSync(dirname(this.#path), { recursive: true });
      // The line break comes first, so that a line which was cut short cannot spoil the next.
      appendFileSync(this.#path, `\n${name}\t${text}`);
    } catch (error) {
      this.#warn({ code: 'cache-not-kept', place: `${this.#path}, ${errorCode(error)}` });
    }
  }

  #load(): Map<string, Buffer> {
    const values = new Map<string, Buffer>();
    const bytes = ifPossible(() => {
      if (statSync(this.#path).size > MAX_BYTES) rmSync(this.#path);
      return readFileSync(this.#path);
    });
    for (let start = 0; bytes && start < bytes.length; ) {
      const end = bytes.indexOf(NEWLINE, start);
      const line = bytes.subarray(start, end < 0 ? bytes.length : end);
      const tab = line.indexOf(TAB);
      if (tab > 0) values.set(line.toString('utf8', 0, tab), line.subarray(tab + 1));
      start += line.length + 1;
    }
    return values;
  }
}
