import { bilingual } from '../language.ts';

export const gradeWords = bilingual(
  {
    grade: 'Grade',
    byGrade: 'By grade',
    any: 'Any',
    names: { easy: 'Easy', medium: 'Medium', hard: 'Hard', evil: 'Evil' },
    about: {
      easy: 'No guessing. One number at a time is always enough.',
      medium: 'No guessing. Several times you must compare two numbers, but never more.',
      hard: 'No guessing. At least once, two numbers are not enough.',
      evil: 'No guessing. At least four times, two numbers are not enough.',
    },
  },
  {
    grade: 'Kesulitan',
    byGrade: 'Pilih kesulitan',
    any: 'Bebas',
    names: { easy: 'Mudah', medium: 'Sedang', hard: 'Sulit', evil: 'Kejam' },
    about: {
      easy: 'Tanpa tebakan. Cukup melihat angka satu per satu.',
      medium: 'Tanpa tebakan. Beberapa kali perlu membandingkan dua angka, tidak pernah lebih.',
      hard: 'Tanpa tebakan. Setidaknya sekali, dua angka saja tidak cukup.',
      evil: 'Tanpa tebakan. Setidaknya empat kali, dua angka saja tidak cukup.',
    },
  },
);
