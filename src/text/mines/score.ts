import { speed } from '../../games/mines/game.ts';
import type { MinesTypes } from '../../games/mines/types.ts';
import type { LevelStatistics } from '../../records/statistics.ts';
import type { Language } from '../language.ts';
import { bilingual, decimal, secondsLabel } from '../language.ts';
import type { ScoreWords } from '../statistics.ts';
import { playedFigures } from '../statistics.ts';

const phrases = bilingual(
  {
    seconds: 'Best time',
    speed: 'Best 3BV/s',
    noFlagSeconds: 'No flags',
    newBest: {
      seconds: 'New best time!',
      speed: 'New best 3BV/s!',
      noFlagSeconds: 'New best without flags!',
    },
  },
  {
    seconds: 'Tercepat',
    speed: 'Rekor 3BV/s',
    noFlagSeconds: 'Tanpa bendera',
    newBest: {
      seconds: 'Rekor waktu baru!',
      speed: 'Rekor 3BV/s baru!',
      noFlagSeconds: 'Rekor tanpa bendera baru!',
    },
  },
);

export function minesScoreWords(language: Language): ScoreWords<MinesTypes> {
  const words = phrases[language];
  const newBests: Readonly<Record<string, string>> = words.newBest;
  const best = ({ bests: { seconds } }: LevelStatistics) =>
    seconds === undefined ? undefined : secondsLabel(seconds, language);
  return {
    score(result) {
      const rate = result.outcome === 'won' ? speed(result) : undefined;
      const { bbbv } = result.score;
      return [
        rate !== undefined && `${decimal(rate, 2, language)} 3BV/s`,
        bbbv !== undefined && `3BV ${bbbv}`,
      ]
        .filter(Boolean)
        .join(', ');
    },
    statistics: (row) => [
      ...playedFigures(row, language),
      [words.seconds, best(row) ?? '-'],
      [words.speed, row.bests.speed === undefined ? '-' : decimal(row.bests.speed, 2, language)],
      [
        words.noFlagSeconds,
        row.bests.noFlagSeconds === undefined ? '-' : secondsLabel(row.bests.noFlagSeconds, language),
      ],
    ],
    best,
    newBest: (name) => newBests[name],
  };
}
