import { actionCell } from '../../core/action.ts';
import type { Review } from '../../core/coach.ts';
import { Playhead } from '../../records/playhead.ts';
import type { GameRecord } from '../../records/record.ts';
import type { Language } from '../../text/language.ts';
import { reviewCommandWords } from '../../text/review-command.ts';
import { reviewWords } from '../../text/reviews.ts';
import type { Prompter } from '../plain/prompter.ts';
import { QUIT_WORDS } from '../plain/questions.ts';
import { showPosition } from '../plain/show.ts';
import { headline, moveLines } from './report.ts';

const NEXT = ['', 'n', 'next', 'berikutnya', 'lanjut'];
const PREVIOUS = ['p', 'b', 'previous', 'back', 'sebelumnya'];
const KEY_MOMENT = ['k', 'key', 'penting'];

/** Shows a game a move at a time, each under the board that the player saw, and last the board at the end. */
export async function stepThrough(
  record: GameRecord,
  review: Review,
  prompter: Prompter,
  language: Language,
): Promise<void> {
  const say = reviewCommandWords[language];
  const words = reviewWords(record.header.game, language);
  const { moves } = review;
  const playhead = new Playhead(record);

  function stepLines(index: number): string[] {
    const move = moves.at(index);
    if (!move) {
      const last = moves.at(-1);
      const match = playhead.seek((last?.entry ?? -1) + 1);
      const showing = {
        around: actionCell(last?.action ?? ''),
        reveal: match.reveal(),
        outcome: match.outcome,
      };
      return [...showPosition(match.position(), language, showing), say.end, words.verdict(review)];
    }
    const before = playhead.seek(move.entry).position();
    return [
      ...showPosition(before, language, { around: actionCell(move.action) }),
      ...moveLines(say.moveOf(index + 1, moves.length), move, before, language),
      `  ${words.graph}: ${words.value(move.value)}`,
    ];
  }

  /** The step that a typed word leads to, or what to say instead. */
  function stepAfter(index: number, typed: string): number | string {
    if (NEXT.includes(typed)) return index + 1;
    if (PREVIOUS.includes(typed)) return Math.max(0, index - 1);
    if (KEY_MOMENT.includes(typed))
      return review.keyMoments.find((key) => key > index) ?? say.noMoreKeyMoments;
    if (!/^\d+$/.test(typed)) return say.keys;
    return Number(typed) >= 1 && Number(typed) <= moves.length
      ? Number(typed) - 1
      : say.noSuchMove(moves.length);
  }

  prompter.print(...headline(record, review, language), say.keys, '', ...stepLines(0));
  for (let index = 0; moves.length > 0; ) {
    const typed = (await prompter.ask('> '))?.trim().toLowerCase() ?? 'quit';
    if (typed === 'quit' || QUIT_WORDS.includes(typed)) return;
    const next = stepAfter(index, typed);
    if (typeof next === 'string') {
      prompter.print(next);
      continue;
    }
    if (next > moves.length) return;
    index = next;
    prompter.print('', ...stepLines(index));
  }
}
