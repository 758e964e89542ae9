import { bilingual } from '../language.ts';

/** What the marks on a board mean, and what a finger can do there. */
export const legendWords = bilingual(
  {
    chances:
      'Small numbers are the chance of a mine, in percent. A tick is certainly safe, and a cross marks a wrong flag.',
    minesTip: 'Tap to open, hold to flag. Tap a number that has all its flags to open the cells around it.',
  },
  {
    chances:
      'Angka kecil adalah peluang ranjau, dalam persen. Centang berarti pasti aman, dan silang berarti benderanya salah.',
    minesTip:
      'Ketuk untuk membuka, tahan untuk menandai. Ketuk angka yang benderanya sudah pas untuk membuka tetangganya.',
  },
);
