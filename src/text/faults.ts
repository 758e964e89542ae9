import { excerpt } from '../core/error.ts';
import type { FaultKind, RecordedFault } from '../core/fault.ts';
import type { Outcome } from '../core/game.ts';
import { type Bilingual, bilingual, type Language } from './language.ts';
import { outcomeNames } from './names.ts';
import type { ReviewWords } from './review-words.ts';

export const faultNames = bilingual<Record<FaultKind, string>>(
  {
    crash: 'Crash',
    timeout: 'Time-out',
    illegal: 'Illegal move',
    unreadable: 'Unreadable answer',
    'no-progress': 'No progress',
  },
  {
    crash: 'Crash',
    timeout: 'Kehabisan waktu',
    illegal: 'Langkah tidak sah',
    unreadable: 'Jawaban tidak terbaca',
    'no-progress': 'Tidak ada kemajuan',
  },
);

const words = bilingual(
  { fault: 'Bot fault', ended: 'The game ended with a fault of the bot.' },
  { fault: 'Bot gagal', ended: 'Permainan berakhir karena kesalahan bot.' },
);

/** How a game ended, in a word or two. A fault stops a game, but nobody chose to stop it. */
export function outcomeLabel(outcome: Outcome, fault: unknown, language: Language): string {
  return fault && outcome === 'stopped' ? words[language].fault : outcomeNames[language][outcome];
}

export function faultSentence({ kind, text }: RecordedFault, language: Language): string {
  const quoted = text === undefined ? '' : `: "${excerpt(text, 200)}"`;
  return `${words[language].ended} ${faultNames[language][kind]}${quoted}.`;
}

/** A review's words, whose verdict begins with the fault that ended the game, if one did. */
export function withFault(
  review: Bilingual<ReviewWords>,
  fault: RecordedFault | undefined,
): Bilingual<ReviewWords> {
  if (!fault) return review;
  const inLanguage = (language: Language): ReviewWords => ({
    ...review[language],
    verdict: (...args) => `${faultSentence(fault, language)} ${review[language].verdict(...args)}`,
  });
  return bilingual(inLanguage('en'), inLanguage('id'));
}
