import type { LinkProblem } from '../play/link.ts';
import { bilingual, type Phrases } from './language.ts';

export const linkProblems = bilingual<Phrases<LinkProblem>>(
  {
    'damaged-link': () => 'This link is damaged or cut short. Ask for it again, and copy all of it.',
    'too-long-for-link': () => 'This game is too long for a link. Export it from the history instead.',
  },
  {
    'damaged-link': () => 'Tautan ini rusak atau terpotong. Minta lagi tautannya, lalu salin seluruhnya.',
    'too-long-for-link': () =>
      'Permainan ini terlalu panjang untuk dijadikan tautan. Ekspor saja dari riwayat.',
  },
);
