import { excerpt, fail } from '../core/error.ts';
import type { BotGame } from './bot-game.ts';
import { BotProcess } from './bot-process.ts';

/** How shells exit when a command cannot be run or found: POSIX, then Windows. */
const NOT_A_COMMAND: readonly unknown[] = [126, 127, 9009];

export interface BotCommand {
  readonly command: string;
  /** The time for one answer. */
  readonly timeoutMs: number;
}

/** Plays a program's side of the protocol, game after game. After a fault the program is started anew. */
export class OutsideBot {
  readonly #bot: BotCommand;
  #process: BotProcess | undefined;
  #hasAnswered = false;

  constructor(bot: BotCommand) {
    this.#bot = bot;
  }

  /** Asks for one action and plays it. */
  async takeTurn(botGame: BotGame): Promise<ReturnType<BotGame['play']>> {
    const { command, timeoutMs } = this.#bot;
    const process = this.#started();
    process.send({ ...botGame.position, status: 'playing' });
    const answer = await process.answer(timeoutMs);
    if (typeof answer === 'string') {
      this.#hasAnswered = true;
      return botGame.play(answer);
    }
    // A mistyped command is a mistake in the command line, and would fail every game alike.
    if (!this.#hasAnswered && answer.code === 'bot-exited' && NOT_A_COMMAND.includes(answer.status))
      fail({ code: 'bot-not-started', command: excerpt(command, 200) });
    return botGame.fail(answer);
  }

  endGame(botGame: BotGame): void {
    if (botGame.fault) {
      this.kill();
      return;
    }
    this.#started().send({ ...botGame.position, status: botGame.outcome, ...botGame.state.reveal() });
  }

  async close(): Promise<void> {
    await this.#process?.close();
  }

  kill(): void {
    this.#process?.kill();
    this.#process = undefined;
  }

  #started(): BotProcess {
    this.#process ??= new BotProcess(this.#bot.command);
    return this.#process;
  }
}
