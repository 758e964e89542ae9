import type { MinefieldTypes } from '../../games/minefield/types.ts';
import type { RobotTypes } from '../../games/robot/types.ts';
import type { Language } from '../language.ts';
import { bilingual, counted, decimal } from '../language.ts';
import type { ScoreWords } from '../statistics.ts';
import { playedFigures } from '../statistics.ts';

const phrases = bilingual(
  {
    kills: (kills: number) => counted(kills, 'kill'),
    most: 'Most kills',
    mean: 'Mean kills',
    newMost: 'Most kills yet!',
  },
  {
    kills: (kills) => `${kills} kecoak`,
    most: 'Rekor kecoak',
    mean: 'Rata-rata',
    newMost: 'Rekor kecoak baru!',
  },
);

/** For both games that count kills. */
export function killScoreWords(language: Language): ScoreWords<RobotTypes | MinefieldTypes> {
  const words = phrases[language];
  return {
    score: ({ score }) => words.kills(score.kills),
    statistics: (row) => [
      ...playedFigures(row, language),
      [words.most, `${row.bests.kills ?? '-'}`],
      [words.mean, decimal(row.meanPoints ?? 0, 2, language)],
    ],
    best: ({ bests: { kills } }) => (kills === undefined ? undefined : words.kills(kills)),
    newBest: () => words.newMost,
  };
}
