import type { StartName } from '../../games/minefield/starts.ts';
import { bilingual } from '../language.ts';

export const startLabels = bilingual<Record<StartName, string>>(
  {
    normal: 'Expedition',
    daily: 'Daily expedition',
    easy: 'Easy',
    hard: 'Hard',
    endless: 'Endless',
    endlessDaily: 'Daily endless',
  },
  {
    normal: 'Ekspedisi',
    daily: 'Ekspedisi harian',
    easy: 'Mudah',
    hard: 'Sulit',
    endless: 'Tanpa akhir',
    endlessDaily: 'Tanpa akhir harian',
  },
);
