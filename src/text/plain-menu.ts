import { bilingual } from './language.ts';

/** What line-by-line mode offers besides a game's own actions. */
export const plainMenuWords = bilingual(
  {
    resume: 'Continue the latest unfinished game.',
    history: 'History and statistics.',
    browser: 'Open in the browser.',
    howTo: 'Type a number or a letter, or "quit".',
    notOnMenu: (typed: string) => `"${typed}" is not on the menu. Type the number or letter before a choice.`,
    howToOrBack: 'Type your choice, or press Enter to go back.',
    moreHint: 'Type "hint" again for more.',
  },
  {
    resume: 'Lanjutkan permainan terakhir yang belum selesai.',
    history: 'Riwayat dan statistik.',
    browser: 'Buka di browser.',
    howTo: 'Ketik angka atau hurufnya, atau "keluar".',
    notOnMenu: (typed) => `"${typed}" tidak ada di menu. Ketik angka atau huruf di depan pilihanmu.`,
    howToOrBack: 'Ketik pilihanmu, atau tekan Enter untuk kembali.',
    moreHint: 'Ketik "petunjuk" lagi supaya lebih jelas.',
  },
);
