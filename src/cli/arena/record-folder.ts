import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { excerpt, fail } from '../../core/error.ts';
import { errorCode } from '../../platform/node/disk.ts';
import { formatRecord, type GameRecord } from '../../records/record.ts';

/** Where `--save` puts a run's games. They never go into the player's history. */
export class RecordFolder {
  readonly path: string;
  saved = 0;

  constructor(path: string) {
    this.path = path;
    this.#onDisk(() => mkdirSync(path, { recursive: true }));
  }

  save(name: string, record: GameRecord): void {
    this.write(name, 'jsonl', formatRecord(record));
    this.saved++;
  }

  /** A file from an earlier run is kept: the new one gets a number after its name. */
  write(name: string, extension: string, text: string): void {
    const file = (copy: number) => join(this.path, `${name}${copy > 1 ? `.${copy}` : ''}.${extension}`);
    let copy = 1;
    while (existsSync(file(copy))) copy++;
    this.#onDisk(() => writeFileSync(file(copy), text, { flag: 'wx' }));
  }

  #onDisk(work: () => void): void {
    try {
      work();
    } catch (error) {
      fail({ code: 'cannot-save-games', folder: excerpt(this.path, 200), reason: errorCode(error) });
    }
  }
}
