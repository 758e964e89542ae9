import { GAME_NAMES } from '../games/list.ts';
import type { LevelStatistics } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';
import { gameWords } from '../text/games.ts';
import { dateLabel, historyWords, resultLabel, scoreLabel, statisticsFigures } from '../text/history.ts';
import type { Language } from '../text/language.ts';
import { secondsLabel } from '../text/language.ts';
import { levelLabel } from '../text/names.ts';
import { formatTable, splitTable } from './table.ts';

const DAY_WIDTH = '2025-08-17  '.length;

/** With `brief`, a star stands for "assisted". */
function gameColumns(summary: Summary, language: Language, brief: boolean): string[] {
  const starred = brief && summary.assisted;
  return [
    `${gameWords(summary.game, language).name} ${levelLabel(summary.level, language)}`,
    starred ? `${resultLabel({ ...summary, assisted: false }, language)}*` : resultLabel(summary, language),
    secondsLabel(summary.seconds, language),
    scoreLabel(summary, language),
  ];
}

type Rows = readonly (readonly string[])[];

/** If all the games are of one kind, its name heads their levels in that column. */
function withLevelsOnly(rows: Rows, column: number, games: readonly Summary[], language: Language): Rows {
  const [name, ...others] = new Set(games.map((summary) => gameWords(summary.game, language).name));
  if (name === undefined || others.length > 0) return rows;
  return rows.map((row, at) => row.with(column, at === 0 ? name : levelLabel(games[at - 1].level, language)));
}

/** The first form that fits `width`, or else the last without as many of its numbers as it takes. */
function fittingTable(forms: readonly Rows[], numbersFrom: number, width: number): string[] {
  for (const form of forms) {
    const table = formatTable(form, numbersFrom);
    if (table[0].length <= width) return table;
  }
  const last = forms[forms.length - 1];
  if (last[0].length <= numbersFrom) return formatTable(last);
  return fittingTable([last.map((row) => row.slice(0, -1))], numbersFrom, width);
}

/** A heading, and a line for each game with as much of its id as a command needs. Past `width` it is made briefer, and at last loses numbers. */
export function gamesTable(games: readonly Summary[], language: Language, width = Infinity): string[] {
  const { date, game, result, time, score, assisted } = historyWords[language];
  const rows = (brief: boolean, from: number, to?: number) => [
    ['ID', date, game, result, time, score],
    ...games.map((summary) => [
      summary.id.slice(summary.id.lastIndexOf('-') + 1),
      dateLabel(summary).slice(from, to),
      ...gameColumns(summary, language, brief),
    ]),
  ];
  const full = formatTable(rows(false, 0), 4);
  if (full[0].length <= width) return full;
  const forms = [rows(true, 0, 10), rows(true, 5, 10)].flatMap((form) => [
    form,
    withLevelsOnly(form, 2, games, language),
  ]);
  const table = fittingTable(forms, 4, width);
  return games.some((summary) => summary.assisted) ? [...table, `* ${assisted}`] : table;
}

/** The same for the full screen, which has no use for ids and adds dates as far as it has room. */
export function narrowGamesTable(games: readonly Summary[], language: Language, width: number): string[] {
  const { game, result, time, score } = historyWords[language];
  const rows = [[game, result, time, score], ...games.map((summary) => gameColumns(summary, language, true))];
  const named = formatTable(rows, 2);
  if (named[0].length + DAY_WIDTH <= width) return named;
  return fittingTable([withLevelsOnly(rows, 0, games, language)], 2, width);
}

/**
 * For each game that has been played: a heading, and a line for each level. Modes with other figures stand apart,
 * and so do the figures past `width`.
 */
export function statisticsTables(
  statistics: readonly LevelStatistics[],
  language: Language,
  width = Infinity,
): string[][] {
  return GAME_NAMES.flatMap((game) => {
    const levels = statistics.filter((row) => row.game === game);
    const tables = new Map<string, string[][]>();
    for (const row of levels) {
      const figures = statisticsFigures(row, language);
      const heading = [gameWords(game, language).name, ...figures.map(([label]) => label)];
      const line = [levelLabel(row.level, language), ...figures.map(([, value]) => value)];
      tables.set(heading.join(), [...(tables.get(heading.join()) ?? [heading]), line]);
    }
    return [...tables.values()]
      .flatMap((table) => splitTable(table, width))
      .map((table) => formatTable(table, 1));
  });
}
