import { bilingual } from '../language.ts';

/** Keys or gestures, each with what it does. */
export type Controls = readonly (readonly [input: string, effect: string])[];

export const boardWords = bilingual(
  {
    board: (width: number, height: number) => `Board of ${width} columns and ${height} rows`,
    lookHelp: 'Left and Right step through the game, and Space plays it. Shift with an arrow looks around.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    zoomFit: 'Fit the board',
  },
  {
    board: (width, height) => `Papan ${width} kolom dan ${height} baris`,
    lookHelp:
      'Panah kiri dan kanan untuk berpindah langkah, dan Spasi untuk memutar. Shift dengan panah untuk melihat-lihat.',
    zoomIn: 'Perbesar',
    zoomOut: 'Perkecil',
    zoomFit: 'Paskan ke layar',
  },
);
