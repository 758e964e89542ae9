import { speed } from '../../games/mines/game.ts';
import type { MinesTypes } from '../../games/mines/types.ts';
import type { LevelStatistics } from '../../records/statistics.ts';
import type { Language } from '../language.ts';
import { bilingual, decimal, secondsLabel } from '../language.ts';
import type { ScoreWords } from '../statistics.ts';
import { playedFigures } from '../statistics.ts';

const phrases = bilingual(
  { seconds: 'Best time', speed: 'Best 3BV/s', newSeconds: 'New best time!', newSpeed: 'New best 3BV/s!' },
  {
    seconds: 'Tercepat',
    speed: 'Rekor 3BV/s',
    newSeconds: 'Rekor waktu baru!',
    newSpeed: 'Rekor 3BV/s baru!',
  },
);

export function minesScoreWords(language: Language): ScoreWords<MinesTypes> {
  const words = phrases[language];
  const best = ({ bests: { seconds } }: LevelStatistics) =>
    seconds === undefined ? undefined : secondsLabel(seconds, language);
  return {
    score(result) {
      const rate = result.outcome === 'won' ? speed(result) : undefined;
      return rate === undefined ? '' : `${decimal(rate, 2, language)} 3BV/s`;
    },
    statistics: (row) => [
      ...playedFigures(row, language),
      [words.seconds, best(row) ?? '-'],
      [words.speed, row.bests.speed === undefined ? '-' : decimal(row.bests.speed, 2, language)],
    ],
    best,
    newBest: (name) => (name === 'seconds' ? words.newSeconds : words.newSpeed),
  };
}
