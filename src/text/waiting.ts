import { bilingual } from './language.ts';

/** What is said while slow work goes on. */
export const waitingWords = bilingual(
  {
    board: 'Looking for a board that needs no guess…',
    hint: 'Thinking…',
    history: 'Reading the history…',
    review: 'Reviewing the game…',
  },
  {
    board: 'Mencari papan tanpa tebakan…',
    hint: 'Sedang berpikir…',
    history: 'Membaca riwayat…',
    review: 'Mengulas permainan…',
  },
);
