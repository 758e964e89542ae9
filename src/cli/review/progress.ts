import { SingleBar } from 'cli-progress';

/** A bar on standard error that stays below what is printed. It shows only in a terminal. */
export class Progress {
  readonly #bar: SingleBar | undefined;
  #total: number;
  #done = 0;

  constructor(label: string, total: number) {
    this.#total = total;
    if (!process.stderr.isTTY || process.env.TERM === 'dumb') return;
    const format = `${label} [{bar}] {value}/{total}`;
    // With `linewrap` it leaves the terminal's modes alone, so an interrupt has nothing to restore.
    this.#bar = new SingleBar({ format, barsize: 20, clearOnComplete: true, linewrap: true });
    this.#bar.start(total, 0);
  }

  /** A file turned out to hold more games than one. */
  grow(count: number): void {
    this.#total += count;
  }

  /** Counts one as done, with the bar out of the way while it is printed. */
  advance(print: () => void): void {
    this.#bar?.stop();
    print();
    this.#bar?.start(this.#total, ++this.#done);
  }

  stop(): void {
    this.#bar?.stop();
  }
}
