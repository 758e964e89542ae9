import { bilingual } from './language.ts';

/** The `insights` command, and its page in the terminal. */
export const insightsCommandWords = bilingual(
  {
    about: 'Show where your Minesweeper time and losses go, and what to train.',
    files: 'replays, records, exported histories or folders; with none, your history',
    level: 'only this level: expert, 20x20/80, "expert no-guess"…',
    since: 'only games from this day on, such as 2025-08-17',
    until: 'only games up to and including this day',
    last: 'only the latest N games of each level',
    own: 'only games played in Petak',
    imported: "only other programs' replays",
    none: 'No finished game of Minesweeper yet. Play with "petak mines", or name some replays: petak insights FOLDER',
    noneInFiles: 'These files hold no game of Minesweeper that insights can use.',
    levelKey: 'level',
    lastKey: 'how many',
    originKey: 'whose',
    exampleKey: 'review',
    inFile: (part: number, file: string) => `game ${part} of ${file}; import it, then`,
  },
  {
    about: 'Lihat ke mana waktumu habis di Minesweeper, kenapa kamu kalah, dan apa yang perlu dilatih.',
    files: 'rekaman, hasil ekspor riwayat, atau folder; jika kosong, riwayatmu',
    level: 'hanya tingkat ini: expert, 20x20/80, "expert no-guess"…',
    since: 'hanya permainan sejak tanggal ini, misalnya 2025-08-17',
    until: 'hanya permainan sampai dengan tanggal ini',
    last: 'hanya N permainan terakhir di tiap tingkat',
    own: 'hanya permainan di Petak',
    imported: 'hanya rekaman dari program lain',
    none: 'Belum ada permainan Minesweeper yang selesai. Mainkan "petak mines", atau sebutkan rekamanmu: petak insights FOLDER',
    noneInFiles: 'Di file ini tidak ada permainan Minesweeper yang bisa dipelajari.',
    levelKey: 'tingkat',
    lastKey: 'jumlah',
    originKey: 'asal',
    exampleKey: 'ulas',
    inFile: (part, file) => `permainan ke-${part} di ${file}; impor dulu, lalu`,
  },
);
