import type { LevelStatistics } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';
import { levelTrends, stretchMeans } from '../records/trends.ts';
import { gameLabel } from '../text/history.ts';
import { historyListWords, trendValue } from '../text/history-list.ts';
import { type Language, secondsLabel } from '../text/language.ts';
import { sparkline } from './sparkline.ts';
import { formatTable } from './table.ts';

const BARS = 20;
/** Fewer games than this show chance, not a trend. */
const FEWEST_GAMES = 5;

/** A level's trends, from the oldest games to the newest. Empty if it has too few games. */
export function trendLines(row: LevelStatistics, games: readonly Summary[], language: Language): string[] {
  const lines = levelTrends(row, games)
    .filter(({ values }) => values.length >= FEWEST_GAMES)
    .flatMap(({ kind, values }) => {
      const means = stretchMeans(values, BARS);
      const [first, last] = [means[0], means[means.length - 1]].map((mean) =>
        trendValue(kind, mean, language),
      );
      return [`  ${historyListWords[language].trends[kind]}`, `    ${first} ${sparkline(means)} ${last}`];
    });
  return lines.length > 0 ? [gameLabel(row, language), ...lines] : [];
}

/** A level's best time for each 3BV, in as many columns as fit. Empty if it has none. */
export function difficultyLines(row: LevelStatistics, language: Language, width = 80): string[] {
  const bests = [...row.secondsByDifficulty].sort(([a], [b]) => a - b);
  const cells = formatTable(
    bests.map(([bbbv, seconds]) => [`${bbbv}:`, secondsLabel(seconds, language)]),
    0,
  );
  if (cells.length === 0) return [];
  const across = Math.max(1, Math.floor((width - 2) / (cells[0].length + 3)));
  const lines = Array.from(
    { length: Math.ceil(cells.length / across) },
    (_, line) => `  ${cells.slice(line * across, (line + 1) * across).join('   ')}`,
  );
  return [`${gameLabel(row, language)}: ${historyListWords[language].byDifficulty}`, ...lines];
}
