import { bilingual } from './language.ts';

/** The controls of an explanation that is shown a step at a time. */
export const walkthroughWords = bilingual(
  {
    step: (step: number, steps: number) => `Step ${step} of ${steps}`,
    previous: 'Previous step',
    next: 'Next step',
    nextKey: 'next',
    againKey: 'again',
    pattern: (title: string) => `Pattern: ${title}`,
  },
  {
    step: (step, steps) => `Tahap ${step} dari ${steps}`,
    previous: 'Tahap sebelumnya',
    next: 'Tahap berikutnya',
    nextKey: 'lanjut',
    againKey: 'dari awal',
    pattern: (title) => `Pola: ${title}`,
  },
);
