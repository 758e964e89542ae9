import { bilingual } from './language.ts';

/** The full-screen game's questions before it leaves a game, so that a wrong key loses nothing. */
export const screenGuardWords = bilingual(
  {
    questions: {
      stop: 'End this game here?',
      retry: 'Leave this game and start it over?',
      again: 'Leave this game for a new one?',
    },
    yes: 'yes',
    no: 'keep playing',
    back: 'goes back to the game that you left.',
  },
  {
    questions: {
      stop: 'Akhiri permainan ini sekarang?',
      retry: 'Tinggalkan permainan ini dan ulangi dari awal?',
      again: 'Tinggalkan permainan ini dan mulai yang baru?',
    },
    yes: 'ya',
    no: 'lanjut main',
    back: 'untuk kembali ke permainan tadi.',
  },
);
