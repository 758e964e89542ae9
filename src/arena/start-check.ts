import { excerpt, fail } from '../core/error.ts';
import { BotProcess } from './bot-process.ts';

/** A second try gets this long to fail, on top of three times what the first took. */
const SPARE_MS = 1000;

/** Whether a bot's command can start. All the workers of a run share one for each bot. */
export class StartCheck {
  #verdict: Promise<void> | undefined;
  #trial: BotProcess | undefined;
  #failed = false;

  get failed(): boolean {
    return this.#failed;
  }

  noteAnswer(): void {
    this.#verdict ??= Promise.resolve();
  }

  /** Rejects with `bot-not-started` if a process exited because its command cannot start. */
  judgeExit(exited: BotProcess): Promise<void> {
    this.#verdict ??= this.#tryWithoutInput(exited);
    return this.#verdict;
  }

  cancel(): void {
    this.#trial?.kill();
    this.#trial = undefined;
  }

  /** Exit statuses differ from shell to shell. But a bot that only crashed on its position waits when it gets none. */
  async #tryWithoutInput({ launch, ageMs, errors }: BotProcess): Promise<void> {
    this.#trial = new BotProcess(launch);
    const exited = await this.#trial.exitsWithin(SPARE_MS + 3 * ageMs);
    this.#failed = exited && this.#trial !== undefined;
    this.cancel();
    if (this.#failed)
      fail({ code: 'bot-not-started', command: excerpt(launch.command, 200), errorOutput: errors.excerpt() });
  }
}
