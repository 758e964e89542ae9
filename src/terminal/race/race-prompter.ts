import { Prompter } from '../plain/prompter.ts';

/** A prompter whose question can be cancelled, since a race moves on without an answer. No line is lost by that. */
export class RacePrompter extends Prompter {
  /** Whether input has ended. */
  ended = false;
  /** Runs before each question, which waits for it. */
  before: () => Promise<void> = async () => {};
  /** While this holds, a question is answered with nothing. Call `wake` when it may have changed. */
  isCancelled: () => boolean = () => false;
  #line: Promise<string | undefined> | undefined;
  #wake = () => {};

  override async ask(prompt: string): Promise<string | undefined> {
    await this.before();
    if (this.isCancelled()) return undefined;
    if (this.#line) process.stdout.write(prompt);
    this.#line ??= super.ask(prompt);
    const cancelled = new Promise<null>((resolve) => {
      this.#wake = () => this.isCancelled() && resolve(null);
    });
    const line = await Promise.race([this.#line, cancelled]);
    if (line === null) {
      if (prompt !== '') process.stdout.write('\n');
      return undefined;
    }
    this.#line = undefined;
    this.ended = line === undefined;
    return line;
  }

  wake(): void {
    this.#wake();
  }
}
