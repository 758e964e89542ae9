import { RATE_GAMES, type Trend } from '../records/trends.ts';
import { bilingual, counted, decimal, type Language } from './language.ts';

/** Choosing, deleting and summing up the games of the history. */
export const historyListWords = bilingual(
  {
    all: { level: 'All games', result: 'Any result', origin: 'Own and imported' },
    results: { won: 'Won', lost: 'Not won', unfinished: 'Unfinished' },
    origin: 'Source',
    origins: { own: 'Played here', imported: 'Imported' },
    order: 'Order',
    savedLast: 'Saved last',
    orders: {
      newest: 'Newest first',
      oldest: 'Oldest first',
      time: 'Fastest win',
      score: 'Best score',
      '3bv': 'Lowest 3BV',
    },
    games: (games: number) => counted(games, 'game'),
    noneChosen: 'No game fits this choice.',
    delete: 'Delete',
    deleted: (games: number) => `Deleted ${counted(games, 'game')}.`,
    restored: (games: number) => `Brought back ${counted(games, 'game')}.`,
    wasDeleted: 'Deleted',
    undo: 'Undo',
    importedAreMine: 'Count imported games as mine',
    byDifficulty: 'Best times by 3BV',
    aboutDifficulty:
      '3BV is the fewest clicks that clear a board, so a board with a higher one takes longer.',
    aboutMastery: 'Mastery is the unassisted wins among your last 100 games.',
    trends: {
      points: 'Kills in each game',
      seconds: 'Seconds of each unassisted win',
      winRate: `Win rate over the last ${RATE_GAMES} games`,
    },
    keys: {
      level: 'level',
      result: 'result',
      order: 'order',
      delete: 'delete',
      undo: 'undo',
    },
  },
  {
    all: { level: 'Semua permainan', result: 'Semua hasil', origin: 'Sendiri dan impor' },
    results: { won: 'Menang', lost: 'Tidak menang', unfinished: 'Belum selesai' },
    origin: 'Asal',
    origins: { own: 'Dimainkan di sini', imported: 'Hasil impor' },
    order: 'Urutan',
    savedLast: 'Baru disimpan',
    orders: {
      newest: 'Terbaru',
      oldest: 'Terlama',
      time: 'Menang tercepat',
      score: 'Skor terbaik',
      '3bv': '3BV terendah',
    },
    games: (games) => `${games} permainan`,
    noneChosen: 'Tidak ada permainan yang cocok dengan pilihan ini.',
    delete: 'Hapus',
    deleted: (games) => `${games} permainan dihapus.`,
    restored: (games) => `${games} permainan dikembalikan.`,
    wasDeleted: 'Dihapus',
    undo: 'Urungkan',
    importedAreMine: 'Hitung permainan impor sebagai milikku',
    byDifficulty: 'Rekor waktu per 3BV',
    aboutDifficulty:
      '3BV adalah jumlah klik paling sedikit untuk menuntaskan papan. Makin tinggi, makin lama.',
    aboutMastery: 'Penguasaan adalah jumlah kemenangan tanpa bantuan dalam 100 permainan terakhirmu.',
    trends: {
      points: 'Kecoak terbasmi di tiap permainan',
      seconds: 'Waktu tiap kemenangan tanpa bantuan (detik)',
      winRate: `Persentase menang dalam ${RATE_GAMES} permainan terakhir`,
    },
    keys: {
      level: 'tingkat',
      result: 'hasil',
      order: 'urutan',
      delete: 'hapus',
      undo: 'urungkan',
    },
  },
);

export function trendValue(kind: Trend['kind'], value: number, language: Language): string {
  return decimal(value, Number.isInteger(value) ? 0 : 1, language) + (kind === 'winRate' ? '%' : '');
}
