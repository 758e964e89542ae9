import type { Readable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { excerpt } from '../core/error.ts';

/** Past this many bytes nothing is held back, so a bot that floods its standard error fills no memory. */
const MAX_HELD = 1 << 20;
/** A compiler gives the cause first and Python gives it last, so a long text keeps this many lines of each end. */
const END_LINES = 20;
const MAX_LINE = 500;

/** A bot's standard error. It is held back at first, since many processes that fail alike should say so once. */
export class ErrorOutput {
  #held: Buffer[] = [];
  #bytes = 0;
  #released = false;
  readonly #quiet: boolean;

  /** A quiet bot's is never passed on, and only its end is kept. */
  constructor(stream: Readable, quiet = false) {
    this.#quiet = quiet;
    stream.on('data', (chunk: Buffer) => this.add(chunk));
  }

  add(chunk: Buffer): void {
    this.#held.push(chunk);
    this.#bytes += chunk.length;
    if (this.#quiet && this.#bytes > MAX_HELD) {
      this.#held = [Buffer.concat(this.#held).subarray(-MAX_HELD / 2)];
      this.#bytes = MAX_HELD / 2;
    }
    if (this.#released || this.#bytes > MAX_HELD) this.release();
  }

  /** Drops what a quiet bot has written so far. */
  forget(): void {
    if (!this.#quiet) return;
    this.#held = [];
    this.#bytes = 0;
  }

  /** Passes on what is held, and all that follows, unchanged. */
  release(): void {
    if (this.#quiet) return;
    this.#released = true;
    for (const chunk of this.#held.splice(0)) process.stderr.write(chunk);
  }

  /** What is held, fit to quote in a message. */
  excerpt(): string {
    const text = stripVTControlCharacters(Buffer.concat(this.#held).toString());
    const lines = text.trimEnd().replaceAll('\t', '    ').split(/\r*\n/);
    if (lines.length > 2 * END_LINES) lines.splice(END_LINES, lines.length - 2 * END_LINES, '…');
    return lines.map((line) => excerpt(line, MAX_LINE)).join('\n');
  }
}
