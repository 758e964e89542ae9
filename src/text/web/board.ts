import { bilingual } from '../language.ts';

/** Keys or gestures, each with what it does. */
export type Controls = readonly (readonly [input: string, effect: string])[];

export const boardWords = bilingual(
  {
    board: (width: number, height: number) => `Board of ${width} columns and ${height} rows`,
    lookHelp: 'Arrow keys look around.',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    zoomFit: 'Fit the board',
  },
  {
    board: (width, height) => `Papan ${width} kolom dan ${height} baris`,
    lookHelp: 'Tombol panah untuk melihat-lihat.',
    zoomIn: 'Perbesar',
    zoomOut: 'Perkecil',
    zoomFit: 'Paskan papan',
  },
);
