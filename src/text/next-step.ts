import { bilingual } from './language.ts';

/** The first button of an end screen, where no other screen has its words. */
export const nextStepWords = bilingual(
  {
    upNext: (what: string) => `Next: ${what}`,
    course: 'Back to the course',
    mistakes: 'Practise your mistakes',
    keyMoment: 'Next key moment',
  },
  {
    upNext: (what) => `Lanjut: ${what}`,
    course: 'Kembali ke kursus',
    mistakes: 'Latih kesalahanmu',
    keyMoment: 'Momen berikutnya',
  },
);
