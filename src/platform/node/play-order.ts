import { readFileSync } from 'node:fs';
import { ifPossible, replaceFile } from './disk.ts';

const KEPT = 100;

/** The order in which the latest games were played. File times tell it too, but not once the clock has gone back. */
export class PlayOrder {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  note(id: string): void {
    const ids = [...this.#read().filter((other) => other !== id), id].slice(-KEPT);
    ifPossible(() => replaceFile(this.#path, `${ids.join('\n')}\n`));
  }

  /** The file played last comes first. Their times decide, as far as the noted order allows. */
  sort<File extends { id: string; modified: number }>(files: readonly File[]): File[] {
    const noted = new Set(this.#read());
    const times = new Map(files.map(({ id, modified }) => [id, modified]));
    const now = Date.now();
    // A time in the future was written before the clock went back, and so before any noted game.
    let latest = 0;
    for (const { id, modified } of files)
      if (modified > now && !noted.has(id)) latest = Math.max(latest, modified);
    for (const id of noted) {
      latest = Math.max(times.get(id) ?? 0, latest + 0.001);
      times.set(id, latest);
    }
    const time = ({ id }: File) => times.get(id) ?? 0;
    return files.toSorted((a, b) => time(b) - time(a) || (a.id < b.id ? 1 : -1));
  }

  /** The one played last is last. */
  #read(): string[] {
    return ifPossible(() => readFileSync(this.#path, 'utf8').split('\n').filter(Boolean)) ?? [];
  }
}
