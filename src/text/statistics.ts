import type { GameTypes } from '../core/game.ts';
import type { LevelStatistics } from '../records/statistics.ts';
import type { GameWords } from './game-words.ts';
import type { Figure, Language } from './language.ts';
import { bilingual } from './language.ts';

const labels = bilingual(
  { played: 'Played', wins: 'Wins', streak: 'Streak', bestStreak: 'Best streak', mastery: 'Mastery' },
  { played: 'Main', wins: 'Menang', streak: 'Beruntun', bestStreak: 'Rekor beruntun', mastery: 'Penguasaan' },
);

/** The words that a game has for its score and its bests. */
export type ScoreWords<T extends GameTypes> = Pick<GameWords<T>, 'score' | 'statistics' | 'best' | 'newBest'>;

/** The figures that every level has: the games played and, where they can be won, the wins. */
export function playedFigures(row: LevelStatistics, language: Language): Figure[] {
  const words = labels[language];
  const { played, wins } = row;
  if (row.meanPoints !== undefined) return [[words.played, `${played}`]];
  return [
    [words.played, `${played}`],
    [words.wins, `${wins} (${Math.round((wins * 100) / played)}%)`],
    [words.mastery, `${row.latestWins.filter(Boolean).length}/${row.latestWins.length}`],
    [words.streak, `${row.streak}`],
    [words.bestStreak, `${row.bestStreak}`],
  ];
}
