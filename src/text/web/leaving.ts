import { bilingual } from '../language.ts';

/** Leaving a game that is under way. */
export const leavingWords = bilingual(
  {
    stop: { question: 'Stop this game?', note: 'It ends here, with the result so far.', yes: 'Yes, stop' },
    retry: {
      question: 'Start this game over?',
      note: 'A second try sets no best, and its first move ends this one.',
      yes: 'Yes, start over',
    },
    again: {
      question: 'Start a new game?',
      note: 'This one stays in History, where you can continue it.',
      yes: 'Yes, new game',
    },
    keepPlaying: 'Keep playing',
    left: 'Your last game is not finished.',
    goBack: 'Go back to it',
  },
  {
    stop: {
      question: 'Akhiri permainan ini?',
      note: 'Permainan selesai di sini, dengan hasil yang sudah kamu capai.',
      yes: 'Ya, akhiri',
    },
    retry: {
      question: 'Ulangi dari awal?',
      note: 'Percobaan ulang tidak dihitung sebagai rekor. Langkah pertamanya mengakhiri permainan ini.',
      yes: 'Ya, ulangi',
    },
    again: {
      question: 'Mulai permainan baru?',
      note: 'Permainan ini masih bisa dilanjutkan dari Riwayat.',
      yes: 'Ya, mulai baru',
    },
    keepPlaying: 'Lanjut main',
    left: 'Permainanmu yang tadi belum selesai.',
    goBack: 'Kembali ke sana',
  },
);
