import { splitWords } from '../../core/action.ts';
import { excerpt, toProblem } from '../../core/error.ts';
import { explain } from '../../text/explain.ts';
import type { Language } from '../../text/language.ts';
import { plainWords } from '../../text/plain.ts';
import type { Prompter } from './prompter.ts';

/** Thrown when the person leaves at a question. It is no failure. */
export class UserQuit extends Error {}

/** Asks until it has a whole number that `check` does not refuse. */
export type AskNumber = (question: string, check: (value: number) => void) => Promise<number>;

export const QUIT_WORDS = ['quit', 'q', 'exit', 'keluar'];
export const STOP_WORDS = ['stop', 'berhenti'];

export function isLeaving(line: string): boolean {
  return [...QUIT_WORDS, ...STOP_WORDS].includes(splitWords(line).join(' '));
}

export function numberAsker(prompter: Prompter, language: Language): AskNumber {
  // People often answer two questions at once: "10 12".
  let answeredAhead: string | undefined;
  return async (question, check) => {
    for (;;) {
      const line = answeredAhead ?? (await prompter.ask(`${question}: `));
      answeredAhead = undefined;
      if (line === undefined || isLeaving(line)) throw new UserQuit();
      const words = splitWords(line);
      if (words.length === 0) continue;
      // A second number with a leading zero is the tail of "1,000".
      if (!/^[-+]?\d{1,15}( 0| [1-9]\d*)?$/.test(words.join(' '))) {
        prompter.print(plainWords[language].notANumber(excerpt(line.trim())));
        continue;
      }
      try {
        check(Number(words[0]));
        answeredAhead = words[1];
        return Number(words[0]);
      } catch (error) {
        prompter.print(explain(toProblem(error), language));
      }
    }
  };
}
