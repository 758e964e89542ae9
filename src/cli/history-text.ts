import { readHistory } from '../app/history.ts';
import { FileStore } from '../platform/node/file-store.ts';
import { levelStatistics } from '../records/statistics.ts';
import type { Summary } from '../records/summary.ts';
import { oldestFirst } from '../records/summary.ts';
import { gamesTable, statisticsTables } from '../terminal/history-tables.ts';
import { historyWords } from '../text/history.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import type { Language } from '../text/language.ts';
import type { Context } from './context.ts';

const LATEST = 20;

/** What `petak history` prints, and the games that it could not read. */
export async function historyText({ language, json }: Context, all: boolean, columns: number | undefined) {
  const history = await readHistory(new FileStore());
  const games = history.games.toSorted(oldestFirst);
  const text = json ? games.map(jsonLine).join('') : `${tables(games, all, language, columns)}\n`;
  return { text, unreadable: history.unreadable };
}

const jsonLine = ({ score, ...summary }: Summary) => `${JSON.stringify({ ...summary, ...score })}\n`;

function tables(games: Summary[], all: boolean, language: Language, columns: number | undefined): string {
  if (games.length === 0) return historyWords[language].empty;
  const shown = all ? games : games.slice(-LATEST);
  const earlier = games.length - shown.length;
  const note = earlier > 0 ? [historyCommandWords[language].earlier(earlier)] : [];
  return [
    [...gamesTable(shown, language, columns), ...note],
    ...statisticsTables(levelStatistics(games), language),
  ]
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
