import { bilingual, counted } from '../language.ts';

export const minesSetupWords = bilingual(
  {
    level: 'Level',
    boardSize: (width: number, height: number, mines: number) =>
      `${width}×${height} cells, ${counted(mines, 'mine')}.`,
    side: 'Size N',
    count: 'Mines B',
    columns: 'Columns',
    rows: 'Rows',
    mines: 'Mines',
    square: 'Square (N×N)',
    board: 'Board',
    kinds: { random: 'Random', 'no-guess': 'No-guess', daily: 'Daily' },
    firstClick: 'First click',
    firstClicks: { opening: 'Opening', safe: 'Safe', any: 'Any' },
    notes: {
      opening: 'The first click always opens an area.',
      crowded: 'The first click is never a mine, but this many mines may leave no room for an opening.',
      safe: 'The first click is never a mine.',
      any: 'The mines are laid first, so the first click may lose.',
      'no-guess': 'It starts open at one cell, and logic alone clears the rest.',
      daily: "Today's no-guess board, the same for everyone.",
    },
  },
  {
    level: 'Tingkat',
    boardSize: (width, height, mines) => `${width}×${height} petak, ${mines} ranjau.`,
    side: 'Ukuran N',
    count: 'Ranjau B',
    columns: 'Kolom',
    rows: 'Baris',
    mines: 'Ranjau',
    square: 'Persegi (N×N)',
    board: 'Papan',
    kinds: { random: 'Acak', 'no-guess': 'Tanpa tebakan', daily: 'Harian' },
    firstClick: 'Klik pertama',
    firstClicks: { opening: 'Buka area', safe: 'Aman', any: 'Bebas' },
    notes: {
      opening: 'Klik pertama selalu membuka satu area.',
      crowded:
        'Klik pertama tidak pernah kena ranjau, tetapi dengan ranjau sebanyak ini belum tentu ada area yang terbuka.',
      safe: 'Klik pertama tidak pernah kena ranjau.',
      any: 'Ranjau dipasang lebih dulu, jadi klik pertama pun bisa kena ranjau.',
      'no-guess': 'Satu petak sudah terbuka, dan sisanya bisa diselesaikan dengan logika saja.',
      daily: 'Papan tanpa tebakan untuk hari ini, sama untuk semua orang.',
    },
  },
);
