import { Prompter } from '../plain/prompter.ts';

/** A prompter whose question can be called off, since a race moves on without an answer. No line is lost by that. */
export class RacePrompter extends Prompter {
  /** Whether input has ended. */
  ended = false;
  /** Runs before each question, which waits for it. */
  before: () => Promise<void> = async () => {};
  /** While this holds, a question is answered with nothing. Call `wake` when it may have changed. */
  isCalledOff: () => boolean = () => false;
  #line: Promise<string | undefined> | undefined;
  #wake = () => {};

  override async ask(prompt: string): Promise<string | undefined> {
    await this.before();
    if (this.isCalledOff()) return undefined;
    if (this.#line) process.stdout.write(prompt);
    this.#line ??= super.ask(prompt);
    const calledOff = new Promise<null>((resolve) => {
      this.#wake = () => this.isCalledOff() && resolve(null);
    });
    const line = await Promise.race([this.#line, calledOff]);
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
