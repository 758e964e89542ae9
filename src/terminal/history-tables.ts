import { GAME_NAMES } from '../games/list.ts';
import type { LevelStatistics } from '../play/statistics.ts';
import type { Summary } from '../play/summary.ts';
import { gameWords } from '../text/games.ts';
import {
  dateLabel,
  historyWords,
  resultLabel,
  scoreLabel,
  secondsLabel,
  statisticsFigures,
} from '../text/history.ts';
import type { Language } from '../text/language.ts';
import { levelLabel } from '../text/names.ts';

/** Lines up columns. Those from `numbersFrom` on are set flush right. */
function table(rows: readonly (readonly string[])[], numbersFrom: number): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
  const pad = (text: string, column: number) =>
    column < numbersFrom ? text.padEnd(widths[column]) : text.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

function cellsOf(summary: Summary, result: string, language: Language): string[] {
  return [
    `${gameWords(summary.game, language).name} ${levelLabel(summary.level, language)}`,
    result,
    secondsLabel(summary.seconds, language),
    scoreLabel(summary, language),
  ];
}

/** A heading, and a line for each game, with as much of its id as a command needs to find it. */
export function gamesTable(games: readonly Summary[], language: Language): string[] {
  const { date, game, result, time, score } = historyWords[language];
  const rows = games.map((summary) => [
    summary.id.slice(summary.id.lastIndexOf('-') + 1),
    dateLabel(summary.date),
    ...cellsOf(summary, resultLabel(summary, language), language),
  ]);
  return table([['ID', date, game, result, time, score], ...rows], 4);
}

/** The same for a screen's width: no id or date, and a star for an assisted game. */
export function narrowGamesTable(games: readonly Summary[], language: Language): string[] {
  const { game, result, time, score } = historyWords[language];
  const resultOf = (summary: Summary) =>
    resultLabel({ ...summary, assisted: false }, language) + (summary.assisted ? '*' : '');
  return table(
    [[game, result, time, score], ...games.map((summary) => cellsOf(summary, resultOf(summary), language))],
    2,
  );
}

/** For each game that has been played: a heading, and a line for each level. */
export function statisticsTables(statistics: readonly LevelStatistics[], language: Language): string[][] {
  return GAME_NAMES.flatMap((game) => {
    const levels = statistics.filter((row) => row.game === game);
    if (levels.length === 0) return [];
    const labels = statisticsFigures(levels[0], language).map(([label]) => label);
    const rows = levels.map((row) => [
      levelLabel(row.level, language),
      ...statisticsFigures(row, language).map(([, value]) => value),
    ]);
    return [table([[gameWords(game, language).name, ...labels], ...rows], 1)];
  });
}
