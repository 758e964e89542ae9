import { type ChildProcessWithoutNullStreams, spawnSync } from 'node:child_process';
import { setTimeout as delay } from 'node:timers/promises';
import spawn from 'cross-spawn';
import type { BotProblem } from '../text/arena-problems.ts';
import { ErrorOutput } from './error-output.ts';

const WINDOWS = process.platform === 'win32';
/** An answer is far shorter. Reading stops at this much, so a bot that floods its output fills no memory. */
const MAX_UNREAD = 1 << 16;
/** A bot that lets this much of its input pile up is not reading it. */
const MAX_UNSENT = 1 << 24;
/** The first answer may take this long whatever the time limit, since the bot has to start. */
const START_MS = 5000;
/** How long a bot has to exit once its input is closed. */
const EXIT_MS = 3000;
/** How long a killed bot's standard error is still read. A child that left its group could keep it open for ever. */
const DRAIN_MS = 1000;

/** How a bot is started. */
export interface Launch {
  /** A line for the shell, or with `args` the program itself. */
  readonly command: string;
  readonly args?: readonly string[];
  readonly cwd?: string;
  /** Whether its standard error is kept for a report, and not passed on. */
  readonly quiet?: boolean;
}

const running = new Set<BotProcess>();
process.on('exit', () => {
  for (const bot of running) bot.kill();
});

/** A bot that is another program: a line in, a line out. Whatever it starts ends with it. */
export class BotProcess {
  readonly launch: Launch;
  readonly errors: ErrorOutput;
  readonly #startedAt = performance.now();
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<unknown>;
  #answered = false;
  #unread = '';
  #outputEnded = false;
  /** Its exit status, or the signal that ended it. */
  #status: number | string | undefined;
  #wake = () => {};

  constructor(launch: Launch) {
    const { command, args, cwd, quiet } = launch;
    // In a process group of its own, so that one signal reaches its children too.
    const options = { shell: !args, cwd, detached: !WINDOWS };
    // cross-spawn's types do not know that the three streams are pipes by default.
    const child = spawn(command, args ?? [], options) as ChildProcessWithoutNullStreams;
    this.launch = launch;
    this.errors = new ErrorOutput(child.stderr, quiet);
    this.#child = child;
    running.add(this);
    this.#exited = new Promise<number | string>((resolve) => {
      child.on('exit', (status, signal) => resolve(status ?? signal ?? 0));
      child.on('error', ({ message }) => {
        this.errors.add(Buffer.from(message));
        resolve(message);
      });
    }).then((status) => {
      this.#status = status;
      // Its children could keep its output open for ever.
      this.#killGroup();
      this.#wake();
    });
    // Writing to a bot that has gone fails. Its exit tells more, so that is what is reported.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      this.#unread += text;
      if (this.#unread.length > MAX_UNREAD) child.stdout.pause();
      this.#wake();
    });
    child.stdout.on('close', () => {
      this.#outputEnded = true;
      this.#wake();
    });
    child.stderr.on('close', () => this.#wake());
  }

  get ageMs(): number {
    return performance.now() - this.#startedAt;
  }

  send(message: object): void {
    this.#child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** Sends a line that gets no answer. Waking the bot costs more than the rules do, so it shares the next line's write. */
  notify(message: object): void {
    const { stdin } = this.#child;
    stdin.cork();
    this.send(message);
    process.nextTick(() => stdin.uncork());
  }

  /** The bot's next line, or why there is none. */
  async answer(limitMs: number): Promise<string | BotProblem> {
    const ms = this.#answered ? limitMs : Math.max(limitMs, START_MS);
    if (this.#child.stdin.writableLength > MAX_UNSENT) return { code: 'bot-timed-out', ms };
    let late = false;
    // One more turn of the event loop reads an answer that came in time while the arena itself was busy.
    const timer = setTimeout(() => {
      setImmediate(() => {
        late = true;
        this.#wake();
      });
    }, ms);
    try {
      for (;;) {
        const line = this.#takeLine();
        if (line !== undefined) return line;
        const allRead = this.#outputEnded && this.#child.stderr.closed;
        if (this.#status !== undefined && (allRead || late))
          return { code: 'bot-exited', status: this.#status };
        if (late) return { code: 'bot-timed-out', ms };
        await new Promise<void>((resolve) => {
          this.#wake = resolve;
        });
      }
    } finally {
      clearTimeout(timer);
    }
  }

  exitsWithin(ms: number): Promise<boolean> {
    return Promise.race([this.#exited.then(() => true), delay(ms, false, { ref: false })]);
  }

  /** Closes the bot's input, and gives it time to exit by itself. */
  async close(): Promise<void> {
    this.#child.stdin.end();
    this.#child.stdout.removeAllListeners('data').resume();
    const timer = setTimeout(() => this.kill(), EXIT_MS);
    await this.#exited;
    clearTimeout(timer);
    this.kill();
  }

  kill(): void {
    this.#killGroup();
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    setTimeout(() => this.#child.stderr.destroy(), DRAIN_MS).unref();
  }

  #killGroup(): void {
    const { pid } = this.#child;
    if (!running.delete(this) || pid === undefined) return;
    try {
      if (!WINDOWS) process.kill(-pid, 'SIGKILL');
      else if (this.#status === undefined) spawnSync('taskkill', ['/pid', `${pid}`, '/t', '/f']);
    } catch {
      // The whole group has gone already.
    }
  }

  #takeLine(): string | undefined {
    const unread = this.#unread;
    let end = unread.indexOf('\n');
    if (end < 0 && (unread.length > MAX_UNREAD || (this.#outputEnded && unread !== ''))) end = unread.length;
    if (end < 0) return undefined;
    this.#unread = unread.slice(end + 1);
    if (this.#unread.length <= MAX_UNREAD) this.#child.stdout.resume();
    this.#answered = true;
    return unread.slice(0, end).trim();
  }
}
