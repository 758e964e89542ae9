import type { LinkProblem } from '../records/link.ts';
import { bilingual, type Phrases } from './language.ts';

export const linkProblems = bilingual<Phrases<LinkProblem>>(
  {
    'board-not-laid': () =>
      'Open a cell first. The mines are laid around it, and the link then starts there.',
    'damaged-link': () => 'This link is damaged or cut short. Ask for it again, and copy all of it.',
    'too-long-for-link': () => 'This game is too long for a link. Export it from the history instead.',
  },
  {
    'board-not-laid': () =>
      'Buka dulu satu petak. Ranjau dipasang di sekitarnya, dan tautannya dimulai dari situ.',
    'damaged-link': () => 'Tautan ini rusak atau terpotong. Minta lagi tautannya, lalu salin seluruhnya.',
    'too-long-for-link': () =>
      'Permainan ini terlalu panjang untuk dijadikan tautan. Ekspor saja dari riwayat.',
  },
);
