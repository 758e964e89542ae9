import { GAME_NAMES } from '../games/list.ts';
import type { LevelStatistics } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';
import { gameWords } from '../text/games.ts';
import { dateLabel, historyWords, resultLabel, scoreLabel, statisticsFigures } from '../text/history.ts';
import type { Language } from '../text/language.ts';
import { secondsLabel } from '../text/language.ts';
import { levelLabel } from '../text/names.ts';
import { formatTable, splitTable } from './table.ts';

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

/** A heading, and a line for each game with as much of its id as a command needs. Past `width` it is made briefer, and at last loses the score. */
export function gamesTable(games: readonly Summary[], language: Language, width = Infinity): string[] {
  const { date, game, result, time, score, assisted } = historyWords[language];
  const rows = (brief: boolean) => [
    ['ID', date, game, result, time, score],
    ...games.map((summary) => [
      summary.id.slice(summary.id.lastIndexOf('-') + 1),
      brief ? dateLabel(summary).slice(5, 10) : dateLabel(summary),
      ...gameColumns(summary, language, brief),
    ]),
  ];
  const full = formatTable(rows(false), 4);
  if (full[0].length <= width) return full;
  const brief = rows(true);
  // If all are of one game, its name can head their levels.
  const [name, ...others] = new Set(games.map((summary) => gameWords(summary.game, language).name));
  const levels = brief.map((row, at) =>
    row.with(2, at === 0 ? name : levelLabel(games[at - 1].level, language)),
  );
  const shortest = others.length === 0 ? levels : brief;
  const table =
    [brief, shortest].map((form) => formatTable(form, 4)).find(([heading]) => heading.length <= width) ??
    formatTable(
      shortest.map((row) => row.slice(0, -1)),
      4,
    );
  return games.some((summary) => summary.assisted) ? [...table, `* ${assisted}`] : table;
}

/** The same for the full screen, which has no use for ids and adds dates as far as it has room. */
export function narrowGamesTable(games: readonly Summary[], language: Language): string[] {
  const { game, result, time, score } = historyWords[language];
  return formatTable(
    [[game, result, time, score], ...games.map((summary) => gameColumns(summary, language, true))],
    2,
  );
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
