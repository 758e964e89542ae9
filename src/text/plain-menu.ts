import { bilingual } from './language.ts';

/** What line-by-line mode offers besides a game's own actions. */
export const plainMenuWords = bilingual(
  {
    resume: 'Continue the latest unfinished game.',
    history: 'History and statistics.',
    browser: 'Open in the browser.',
    howTo: 'Type a number, or "quit".',
    moreHint: 'Type "hint" again for more.',
  },
  {
    resume: 'Lanjutkan permainan terakhir yang belum selesai.',
    history: 'Riwayat dan statistik.',
    browser: 'Buka di browser.',
    howTo: 'Ketik angkanya, atau "keluar".',
    moreHint: 'Ketik "petunjuk" lagi supaya lebih jelas.',
  },
);
