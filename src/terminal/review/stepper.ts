import type { ReviewSession } from '../../app/review-session.ts';
import type { Language } from '../../text/language.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import type { Prompter } from '../plain/prompter.ts';
import { QUIT_WORDS } from '../plain/questions.ts';
import { boardLines, headline, moveLines } from './report.ts';
import { speedNotes } from './speed-report.ts';

const NEXT = ['', 'n', 'next', 'berikutnya', 'lanjut'];
const PREVIOUS = ['p', 'b', 'previous', 'back', 'sebelumnya'];
const KEY_MOMENT = ['k', 'key', 'penting'];

/** Shows a game a move at a time, each under the board that the player saw, and last the board at the end. */
export async function stepThrough(
  session: ReviewSession,
  prompter: Prompter,
  language: Language,
): Promise<void> {
  const say = reviewCommandWords[language];
  const words = session.words[language];
  const { review, step } = session;
  const { moves } = review;

  function stepLines(): string[] {
    const move = session.move.value;
    const board = boardLines(session, language);
    const notes = speedNotes(session, language).map((line) => `  ${line}`);
    if (!move) return [...board, say.end, ...notes, words.verdict(review)];
    const title = say.moveOf(step.value + 1, moves.length);
    return [
      ...board,
      ...moveLines(title, session, language),
      ...notes,
      `  ${words.graph}: ${words.value(move.value)}`,
    ];
  }

  /** The step that a typed word leads to, or what to say instead. */
  function stepAfter(index: number, typed: string): number | string {
    if (NEXT.includes(typed)) return index + 1;
    if (PREVIOUS.includes(typed)) return index - 1;
    if (KEY_MOMENT.includes(typed)) return session.keyMomentAfter(index) ?? say.noMoreKeyMoments;
    if (!/^\d+$/.test(typed)) return say.keys;
    return Number(typed) >= 1 && Number(typed) <= moves.length
      ? Number(typed) - 1
      : say.noSuchMove(moves.length);
  }

  prompter.print(...headline(session, language), say.keys, '', ...stepLines());
  while (moves.length > 0) {
    const typed = (await prompter.ask('> '))?.trim().toLowerCase() ?? 'quit';
    if (QUIT_WORDS.includes(typed)) return;
    const next = stepAfter(step.value, typed);
    if (typeof next === 'string') {
      prompter.print(next);
      continue;
    }
    if (next > moves.length) return;
    session.goTo(next);
    prompter.print('', ...stepLines());
  }
}
