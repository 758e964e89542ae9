import { GAME_NAMES } from '../games/list.ts';
import { statisticsOf } from '../play/statistics.ts';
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

/** A heading, and a line for each game. `withIds` adds as much of each id as a command needs to find it. */
export function gamesTable(games: readonly Summary[], language: Language, withIds: boolean): string[] {
  const { date, game, result, time, score } = historyWords[language];
  const rows = games.map((summary) => [
    summary.id.slice(summary.id.lastIndexOf('-') + 1),
    dateLabel(summary.date),
    `${gameWords(summary.game, language).name} ${levelLabel(summary.level, language)}`,
    resultLabel(summary, language),
    secondsLabel(summary.seconds, language),
    scoreLabel(summary, language),
  ]);
  const all = [['ID', date, game, result, time, score], ...rows];
  return withIds
    ? table(all, 4)
    : table(
        all.map((row) => row.slice(1)),
        3,
      );
}

/** For each game that has been played: a heading, and a line for each level. */
export function statisticsTables(games: readonly Summary[], language: Language): string[][] {
  const statistics = statisticsOf(games);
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
