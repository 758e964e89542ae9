import { createInterface, type Interface } from 'node:readline';
import type { ReadStream } from 'node:tty';
import { exitOnHangUp } from '../hang-up.ts';
import { suspendJob } from '../suspend.ts';
import { wrapPrinted } from '../wrap-printed.ts';

/** Work that ends sooner than this is not worth a word. */
const QUIET_MS = 400;

/** Asks and answers a line at a time. It takes hold of standard input only at the first question. */
export class Prompter {
  /** Called when Ctrl-Z suspends the program, and when it comes back. */
  onAway: ((away: boolean) => void) | undefined;
  #reader: { lines: Interface; next: AsyncIterator<string>; open: boolean } | undefined;
  readonly #givenInput: ReadStream | undefined;

  constructor(input?: ReadStream) {
    this.#givenInput = input;
  }

  get #input(): ReadStream {
    return this.#givenInput ?? process.stdin;
  }

  get #interactive(): boolean {
    return Boolean(this.#input.isTTY && process.stdout.isTTY);
  }

  print(...lines: readonly string[]): void {
    if (lines.length > 0) process.stdout.write(`${wrapPrinted(lines.join('\n'), process.stdout.columns)}\n`);
  }

  /** The next line, or undefined at the end of input. An empty prompt prints nothing at all. */
  async ask(prompt: string): Promise<string | undefined> {
    this.#reader ??= this.#open();
    const { lines, next, open } = this.#reader;
    if (this.#interactive && open) {
      lines.setPrompt(prompt);
      lines.prompt();
    } else {
      process.stdout.write(prompt);
    }
    const { done, value } = await next.next();
    // Nothing echoes a pipe's line break, and Ctrl-D has none.
    if (prompt !== '' && (done || !this.#input.isTTY)) process.stdout.write('\n');
    return done ? undefined : value;
  }

  /** Waits for work, and tells a person what it is if it takes a while. Ctrl-C still leaves at once. */
  async during<T>(work: Promise<T>, label: string): Promise<T> {
    const timer = process.stderr.isTTY ? setTimeout(() => console.error(label), QUIET_MS) : undefined;
    return work.finally(() => clearTimeout(timer));
  }

  close(): void {
    this.#reader?.lines.close();
    this.#reader = undefined;
    // A pipe that its writer keeps open must not keep the program alive.
    if (!this.#input.isTTY) this.#input.destroy();
  }

  #open() {
    exitOnHangUp();
    const lines = createInterface({
      input: this.#input,
      output: this.#interactive ? process.stdout : undefined,
      crlfDelay: Infinity,
    });
    const reader = { lines, next: lines[Symbol.asyncIterator](), open: true };
    lines.on('close', () => {
      reader.open = false;
    });
    // A board given as `-` has used up the input, whose end will not be announced again.
    if (this.#input.readableEnded) lines.close();
    // While it edits a line, readline gets Ctrl-C as a key and the process gets no signal.
    lines.on('SIGINT', () => process.emit('SIGINT'));
    lines.on('SIGTSTP', () => {
      this.onAway?.(true);
      this.#input.setRawMode(false);
      suspendJob();
      this.#input.setRawMode(true);
      this.onAway?.(false);
      lines.prompt(true);
    });
    return reader;
  }
}
