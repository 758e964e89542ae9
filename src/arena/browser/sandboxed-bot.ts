import * as v from 'valibot';
import { excerpt } from '../../core/error.ts';
import { Sandbox } from '../../platform/browser/sandbox.ts';
import { DEFAULT_TIMEOUT_MS, type RemoteBot } from '../arena-run.ts';
import type { BotGame } from '../bot-game.ts';
import { MAX_LOG_LENGTH, MAX_LOGS, workerSource } from './bot-source.ts';

/** What went wrong in a student's code. `line` counts from 1. */
export type CodeError =
  | { readonly kind: 'thrown'; readonly message: string; readonly line?: number }
  /** The code ends inside a bracket, a string or a comment. */
  | { readonly kind: 'unclosed'; readonly line: number }
  /** The code is Python, or has an `import` or `export`. */
  | { readonly kind: 'python' | 'module'; readonly line: number }
  | { readonly kind: 'no-play' }
  | { readonly kind: 'endless' };

/** The code fails before it has seen any position. */
export class BotNotStarted extends Error {
  readonly reason: CodeError;

  constructor(reason: CodeError) {
    super(reason.kind);
    this.reason = reason;
  }
}

/** Python comes first, since it has `import` too. */
const FOREIGN_LINES = [
  ['python', /^\s*(def \w+\(.*\)|for \w+ in .+):\s*$/],
  ['module', /^(import|export)\s/],
] as const;

/** The bot's own code shares the thread that sends these, so they are checked. */
const messageSchema = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'no-play']) }),
  v.object({ type: v.picklist(['log', 'answer']), text: v.string() }),
  v.object({ type: v.literal('error'), message: v.string(), lines: v.array(v.number()) }),
]);
type Message = v.InferOutput<typeof messageSchema>;

/** A student's code as a bot in the arena. It is sent positions and nothing else. After a fault it is started anew. */
export class SandboxedBot implements RemoteBot {
  /** What it logged during its latest turn, and one line more if there was too much. */
  logs: string[] = [];
  /** What it threw in its latest turn. */
  error: CodeError | undefined;
  readonly #code: string;
  readonly #showsLogs: boolean;
  readonly #signal: AbortSignal;
  readonly #sandbox = new Sandbox();
  #ports: MessagePort[] = [];
  #onReply: (reply: Message | undefined) => void = () => {};

  /** `signal` ends the bot at once, whatever it is doing. */
  constructor(code: string, showsLogs: boolean, signal: AbortSignal) {
    this.#code = code;
    this.#showsLogs = showsLogs;
    this.#signal = signal;
    signal.addEventListener('abort', () => this.close());
  }

  /** Rejects with `BotNotStarted` if every game would fail alike. */
  async takeTurn(botGame: BotGame): Promise<ReturnType<BotGame['play']>> {
    this.logs = [];
    this.error = undefined;
    if (this.#ports.length === 0) await this.#start();
    if (this.#signal.aborted) return [];
    const line = JSON.stringify({ ...botGame.position, status: 'playing' });
    this.#ports[0].postMessage({ line, isFirst: botGame.actions.length === 0 });
    const reply = await this.#nextReply();
    if (this.#signal.aborted) return [];
    if (reply?.type === 'answer') return botGame.play(reply.text);
    if (reply?.type === 'error') {
      this.error = this.#thrown(reply);
      return botGame.fail({ code: 'bot-threw', message: excerpt(reply.message, 200) });
    }
    // The frame goes too: a bot that ran out of memory has taken it along.
    this.close();
    return botGame.fail({ code: 'bot-timed-out', ms: DEFAULT_TIMEOUT_MS });
  }

  endGame({ fault }: BotGame): void {
    if (fault) this.#disconnect();
  }

  close(): void {
    this.#disconnect();
    this.#sandbox.close();
    this.#onReply(undefined);
  }

  #disconnect(): void {
    for (const port of this.#ports.splice(0)) port.close();
  }

  async #start(): Promise<void> {
    const started = this.#sandbox.start(workerSource(this.#code), this.#showsLogs);
    const closed = new Promise<[]>((resolve) => {
      this.#onReply = () => resolve([]);
    });
    this.#ports = await Promise.race([started, closed]);
    if (this.#signal.aborted) return;
    for (const port of this.#ports) port.onmessage = ({ data }) => this.#receive(data);
    const reply = await this.#nextReply();
    if (reply?.type === 'ready' || this.#signal.aborted) return;
    if (reply?.type !== 'error') throw new BotNotStarted({ kind: reply ? 'no-play' : 'endless' });
    throw new BotNotStarted(this.#syntaxMistake(reply) ?? this.#thrown(reply));
  }

  /** The usual causes of a syntax error that the browser's own message does not name. */
  #syntaxMistake({ message, lines }: Message & { type: 'error' }): CodeError | undefined {
    if (!message.includes('SyntaxError')) return undefined;
    for (const [kind, pattern] of FOREIGN_LINES) {
      const line = this.#code.split('\n').findIndex((text) => pattern.test(text)) + 1;
      if (line > 0) return { kind, line };
    }
    const line = this.#lastLine;
    return lines.every((at) => at > line) ? { kind: 'unclosed', line } : undefined;
  }

  #receive(data: unknown): void {
    const { success, output } = v.safeParse(messageSchema, data);
    if (!success) return;
    if (output.type !== 'log') this.#onReply(output);
    else if (this.logs.length <= MAX_LOGS) this.logs.push(output.text.slice(0, MAX_LOG_LENGTH));
  }

  /** Undefined if none comes in time. */
  #nextReply(): Promise<Message | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, DEFAULT_TIMEOUT_MS, undefined);
      this.#onReply = (reply) => {
        clearTimeout(timer);
        resolve(reply);
      };
    });
  }

  get #lastLine(): number {
    return this.#code.split('\n').length;
  }

  /** The innermost call that is in the student's own code. */
  #thrown({ message, lines }: Message & { type: 'error' }): CodeError {
    const line = lines.find((at) => Number.isInteger(at) && at >= 1 && at <= this.#lastLine);
    return { kind: 'thrown', message: excerpt(message.replace(/^Uncaught /, ''), 500), line };
  }
}
