import { bilingual } from './language.ts';

/** The help of `petak patterns`. */
export const patternCommandWords = bilingual(
  {
    patterns: 'The catalogue of Minesweeper patterns, each with an example and its proof.',
    patternName: 'one pattern, such as 1-2-1 or hole',
  },
  {
    patterns: 'Katalog pola Minesweeper, masing-masing dengan contoh dan buktinya.',
    patternName: 'satu pola, misalnya 1-2-1 atau hole',
  },
);
