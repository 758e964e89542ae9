import type { RemoteBot } from './arena-run.ts';
import type { BotGame } from './bot-game.ts';
import { BotProcess, type Launch } from './bot-process.ts';
import { StartCheck } from './start-check.ts';

export interface BotCommand extends Launch {
  /** The time for one answer. */
  readonly timeoutMs: number;
}

/** Plays a program's side of the protocol, game after game. After a fault the program is started anew. */
export class OutsideBot implements RemoteBot {
  /** What a quiet bot wrote to its standard error during the game of its latest fault. */
  faultOutput = '';
  readonly #bot: BotCommand;
  readonly #startCheck: StartCheck;
  #process: BotProcess | undefined;

  constructor(bot: BotCommand, startCheck = new StartCheck()) {
    this.#bot = bot;
    this.#startCheck = startCheck;
  }

  /** Asks for one action and plays it. Rejects with `bot-not-started` if every game would fail alike. */
  async takeTurn(botGame: BotGame): Promise<ReturnType<BotGame['play']>> {
    const process = this.#started();
    process.send({ ...botGame.position, status: 'playing' });
    const answer = await process.answer(this.#bot.timeoutMs);
    // The run has ended meanwhile, and that is why the process did.
    if (process !== this.#process) return [];
    if (typeof answer === 'string') this.#startCheck.noteAnswer();
    else if (answer.code === 'bot-exited') await this.#startCheck.judgeExit(process);
    this.#releaseErrors();
    return typeof answer === 'string' ? botGame.play(answer) : botGame.fail(answer);
  }

  endGame(botGame: BotGame): void {
    if (botGame.fault) {
      this.faultOutput = this.#process?.errors.excerpt() ?? '';
      this.kill();
      return;
    }
    this.#process?.errors.forget();
    this.#started().notify({ ...botGame.position, status: botGame.outcome, ...botGame.state.reveal() });
  }

  async close(): Promise<void> {
    await this.#process?.close();
  }

  kill(): void {
    this.#releaseErrors();
    this.#process?.kill();
    this.#process = undefined;
  }

  /** The problem of a bot that cannot start already quotes them. */
  #releaseErrors(): void {
    if (!this.#startCheck.failed) this.#process?.errors.release();
  }

  #started(): BotProcess {
    this.#process ??= new BotProcess(this.#bot);
    return this.#process;
  }
}
