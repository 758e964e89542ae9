import { bilingual, counted } from './language.ts';

/** The `resume` and `history` commands. */
export const historyCommandWords = bilingual(
  {
    resume: 'Continue the latest unfinished game.',
    id: 'another game, by its id in "petak history"',
    nothingToResume: 'There is no unfinished game.',
    history: 'List your games and statistics, or move them as one file.',
    all: 'list every game, not only the latest',
    export: 'Write the whole history to one file.',
    exportFile: 'the file to write, or - for standard output',
    replace: 'drop the games that only the file holds',
    import: 'Add the games of an exported history, or a single record.',
    importFile: 'the file to read, or - for standard input',
    earlier: (games: number) =>
      `${counted(games, 'earlier game')} not shown. "petak history --all" lists all.`,
  },
  {
    resume: 'Lanjutkan permainan terakhir yang belum selesai.',
    id: 'permainan lain, sesuai id-nya di "petak history"',
    nothingToResume: 'Tidak ada permainan yang belum selesai.',
    history: 'Tampilkan riwayat dan statistikmu, atau pindahkan sebagai satu file.',
    all: 'tampilkan semua permainan, bukan hanya yang terbaru',
    export: 'Tulis seluruh riwayat ke satu file.',
    exportFile: 'file yang ditulis, atau - untuk stdout',
    replace: 'buang permainan yang hanya ada di file itu',
    import: 'Tambahkan permainan dari riwayat hasil ekspor, atau dari satu rekaman.',
    importFile: 'file yang dibaca, atau - untuk stdin',
    earlier: (games) =>
      `${games} permainan yang lebih lama tidak tampil. Lihat semuanya dengan "petak history --all".`,
  },
);
