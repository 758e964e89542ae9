import { ReadStream } from 'node:tty';
import { withMineCount } from '../../games/mines/formats/text-position.ts';
import type { MinesPosition } from '../../games/mines/position.ts';
import { Prompter } from '../../terminal/plain/prompter.ts';
import { numberAsker } from '../../terminal/plain/questions.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import type { Language } from '../../text/language.ts';

/** Asks the person at the terminal for the mine count that a position lacks. */
export async function askMineCount(rows: readonly string[], language: Language): Promise<MinesPosition> {
  // A pasted position ends with Ctrl-D. That ends the stream, but the terminal can be read again.
  const reopened = process.stdin.readableEnded ? new ReadStream(0) : undefined;
  const prompter = new Prompter(reopened);
  try {
    const ask = numberAsker(prompter, language);
    return withMineCount(
      rows,
      await ask(coachCommandWords[language].askMineCount, (mines) => withMineCount(rows, mines)),
    );
  } finally {
    prompter.close();
    reopened?.destroy();
  }
}
