import { readHistory } from '../app/history.ts';
import { type ListChoice, listGames, listLevels } from '../app/history-list.ts';
import { FileStore } from '../platform/node/file-store.ts';
import { countedGames } from '../records/counted-games.ts';
import { levelStatistics } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';
import { gamesTable, statisticsTables } from '../terminal/history-tables.ts';
import { difficultyLines, trendLines } from '../terminal/history-trends.ts';
import { historyWords } from '../text/history.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import { historyListWords } from '../text/history-list.ts';
import type { Language } from '../text/language.ts';
import { levelLabel } from '../text/names.ts';
import type { Context } from './context.ts';

const LATEST = 20;
const PIPE_COLUMNS = 80;

export interface ListOptions extends Omit<ListChoice, 'order'> {
  readonly all?: boolean;
  readonly sort?: ListChoice['order'];
  readonly imported?: 'mine' | 'apart';
}

/** What `petak history` prints, and the games that it could not read. */
export async function historyText(
  { language, json }: Context,
  asked: ListOptions,
  columns: number | undefined,
) {
  const { games, unreadable } = await readHistory(new FileStore());
  // A level may be typed as the list shows it.
  const shown = listLevels(games).find(
    ({ level }) => levelLabel(level, language).toLowerCase() === asked.level,
  );
  const options = { ...asked, level: shown?.level ?? asked.level };
  const listed = listGames(games, { ...options, order: options.sort ?? 'oldest' });
  if (json) return { text: listed.map(jsonLine).join(''), unreadable };
  const none = games.length === 0 ? historyWords[language].empty : historyListWords[language].noneChosen;
  const parts =
    listed.length === 0
      ? [[none]]
      : [list(listed, options, language, columns), ...summary(games, options, language, columns)];
  return { text: `${parts.map((lines) => lines.join('\n')).join('\n\n')}\n`, unreadable };
}

const jsonLine = ({ score, ...summary }: Summary) => `${JSON.stringify({ ...summary, ...score })}\n`;

/** Unless they are sorted, the latest games come last, next to the prompt. */
function list(games: Summary[], { all, sort }: ListOptions, language: Language, columns?: number): string[] {
  const shown = all ? games : sort ? games.slice(0, LATEST) : games.slice(-LATEST);
  const more = games.length - shown.length;
  return [
    ...gamesTable(shown, language, columns),
    ...(more > 0 ? [historyCommandWords[language].earlier(more)] : []),
  ];
}

/** Statistics of only the wins would be false, so the choice of result does not narrow them. */
function summary(
  games: readonly Summary[],
  options: ListOptions,
  language: Language,
  columns?: number,
): string[][] {
  const { game, level, origin, imported } = options;
  const counted = countedGames(listGames(games, { game, level, origin }), imported === 'mine');
  const rows = levelStatistics(counted);
  return [
    ...statisticsTables(rows, language, columns ?? PIPE_COLUMNS),
    ...rows.map((row) => trendLines(row, counted, language)),
    ...(level ? rows.map((row) => difficultyLines(row, language, columns)) : []),
  ].filter((lines) => lines.length > 0);
}
