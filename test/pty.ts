import { fileURLToPath } from 'node:url';
import { type IPty, spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';

const MAIN = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
/** Only a guard against hangs. */
const PATIENCE_MS = 30_000;

export interface PtyOptions {
  readonly home: string;
  readonly columns?: number;
  readonly rows?: number;
  readonly env?: Readonly<Record<string, string>>;
  /** Another program to run in place of Petak, such as a shell. */
  readonly file?: string;
}

/** The built command in a pseudo-terminal, with a terminal emulator to read its screen. */
export class Pty {
  readonly process: IPty;
  readonly terminal: xterm.Terminal;
  readonly exited: Promise<number>;
  /** All that the program has written. */
  output = '';
  #onOutput = () => {};

  constructor(args: readonly string[], { home, columns: cols = 80, rows = 24, env = {}, file }: PtyOptions) {
    const { PATH = '', SystemRoot = '' } = process.env;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.process = spawn(file ?? process.execPath, file ? [...args] : [MAIN, ...args], {
      name: env.TERM ?? 'xterm-256color',
      cols,
      rows,
      env: { PATH, SystemRoot, LC_ALL: 'en_US.UTF-8', TZ: 'UTC', PETAK_HOME: home, ...env },
    });
    let held = '';
    this.process.onData((data) => {
      held += data;
      // As in a terminal with synchronised output, half a frame is never seen.
      const begun = held.lastIndexOf('\x1b[?2026h');
      const whole = begun > held.lastIndexOf('\x1b[?2026l') ? held.slice(0, begun) : held;
      held = held.slice(whole.length);
      this.output += whole;
      this.terminal.write(whole, () => this.#onOutput());
    });
    this.exited = new Promise((resolve) =>
      this.process.onExit(({ exitCode, signal }) =>
        this.terminal.write('', () => resolve(signal ? 128 + signal : exitCode)),
      ),
    );
  }

  get lines(): string[] {
    const { active } = this.terminal.buffer;
    return Array.from(
      { length: this.terminal.rows },
      (_, y) => active.getLine(active.baseY + y)?.translateToString(true) ?? '',
    );
  }

  get text(): string {
    return this.lines.join('\n');
  }

  /** Waits until the screen shows something, or a condition holds. */
  until(wanted: string | RegExp | (() => boolean)): Promise<void> {
    const holds = () => {
      if (typeof wanted === 'function') return wanted();
      return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.test(this.text);
    };
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`Never saw ${wanted} in:\n${this.text}`)), PATIENCE_MS);
      this.#onOutput = () => {
        if (!holds()) return;
        clearTimeout(timer);
        this.#onOutput = () => {};
        resolve();
      };
      this.#onOutput();
    });
  }

  /** Types keys, and waits for what they should bring. */
  press(keys: string, wanted: Parameters<Pty['until']>[0]): Promise<void> {
    this.process.write(keys);
    return this.until(wanted);
  }

  /** Where on the screen some text begins. */
  find(text: string): { x: number; y: number } {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No ${text} in:\n${this.text}`);
    return { x: this.lines[y].indexOf(text), y };
  }

  resize(columns: number, rows: number): void {
    this.terminal.resize(columns, rows);
    this.process.resize(columns, rows);
  }

  quit(): Promise<number> {
    this.process.write('q');
    return this.exited;
  }
}
