import { constants } from 'node:os';
import type { Size } from '../../core/grid.ts';
import { exitOnHangUp } from '../hang-up.ts';
import { suspendJob } from '../suspend.ts';
import { type Input, inputDecoder } from './input.ts';

/** The alternate screen, mouse buttons, drags and moves in SGR encoding, focus reports, and marked pastes. */
const MODES = [1049, 1000, 1002, 1003, 1006, 1004, 2004];
const set = (modes: readonly number[], on: boolean) =>
  modes.map((mode) => `\x1b[?${mode}${on ? 'h' : 'l'}`).join('');
/** The cursor, and wrapping at the right edge. */
const USUAL = [25, 7];
const ENTER = set(MODES, true) + set(USUAL, false);
const LEAVE = `\x1b[0m${set(USUAL, true)}${set(MODES.toReversed(), false)}`;
/** Synchronised output: a terminal that knows it shows nothing of a frame until all has come. Others ignore it. */
const FRAME = [2026];
const ASK_BACKGROUND = '\x1b]11;?\x1b\\';

export interface TtyEvents {
  input(input: Input): void;
  /** The screen has another size or has lost its contents. */
  invalidated(): void;
  /** The program is about to be suspended, or has come back. */
  away(away: boolean): void;
}

/** Holds the terminal in full-screen mode, and gives it back as it was, however the program ends. */
export class Tty {
  readonly #unlisten: (() => void)[] = [];
  readonly #events: TtyEvents;
  #taken = false;

  constructor(events: TtyEvents, askBackground: boolean) {
    this.#events = events;
    const { stdin, stdout } = process;
    const decode = inputDecoder((input) => this.#receive(input));
    this.#listen(stdin, 'data', decode);
    this.#listen(stdin, 'end', () => process.exit());
    this.#listen(stdout, 'resize', events.invalidated);
    this.#listen(process, 'exit', () => this.#giveBack());
    // Before the crash is reported, or the report would vanish with the alternate screen.
    this.#listen(process, 'uncaughtExceptionMonitor', () => this.#giveBack());
    const isWindows = process.platform === 'win32';
    for (const signal of ['SIGTERM', isWindows ? 'SIGBREAK' : 'SIGQUIT'] as const) {
      this.#listen(process, signal, () => process.exit(128 + constants.signals[signal]));
    }
    if (!isWindows) {
      this.#listen(process, 'SIGTSTP', () => this.#suspend(() => process.kill(process.pid, 'SIGSTOP')));
      // SIGSTOP gives no warning, and the shell has used the terminal since.
      this.#listen(process, 'SIGCONT', () => this.#take());
    }
    // Last, so that its listeners run before those above.
    exitOnHangUp();
    this.#take();
    if (askBackground) this.write(ASK_BACKGROUND);
    stdin.resume();
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(text: string): void {
    if (this.#taken && text !== '') process.stdout.write(text);
  }

  writeFrame(changes: string): void {
    if (changes !== '') this.write(set(FRAME, true) + changes + set(FRAME, false));
  }

  close(): void {
    for (const unlisten of this.#unlisten.splice(0)) unlisten();
    this.#giveBack();
    process.stdin.pause();
  }

  #listen(emitter: NodeJS.EventEmitter, event: string, listener: (chunk: Buffer) => void): void {
    emitter.prependListener(event, listener);
    this.#unlisten.push(() => emitter.off(event, listener));
  }

  /** In raw mode the terminal sends these as keys instead of signals. */
  #receive(input: Input): void {
    const key = input.type === 'key' ? input.key : undefined;
    if (!this.#taken) return;
    if (key === 'ctrl-c') process.emit('SIGINT');
    else if (key === 'ctrl-z') this.#suspend(suspendJob);
    else if (key === 'ctrl-l') this.#events.invalidated();
    else this.#events.input(input);
  }

  #suspend(stop: () => void): void {
    this.#events.away(true);
    this.#giveBack();
    stop();
    this.#take();
    this.#events.away(false);
  }

  #take(): void {
    // Node skips a change to the mode that it believes is set.
    process.stdin.setRawMode(false).setRawMode(true);
    const enter = this.#taken ? ENTER.replace(set([1049], true), '') : ENTER;
    this.#taken = true;
    this.write(enter);
    // The window may have been resized while a stopped process heard nothing of it.
    process.emit('SIGWINCH');
    this.#events.invalidated();
  }

  #giveBack(): void {
    if (!this.#taken) return;
    this.#taken = false;
    try {
      process.stdout.write(LEAVE);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal has hung up, so there is nothing left to restore.
    }
  }
}
