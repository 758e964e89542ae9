import { readHistory } from '../app/history.ts';
import { fail } from '../core/error.ts';
import { FileStore } from '../platform/node/file-store.ts';
import type { ImportOptions, ImportResult } from '../records/import.ts';
import { importArchive, importRecords } from '../records/import.ts';
import { StoreError } from '../records/record-store.ts';
import { levelStatistics } from '../records/statistics.ts';
import { oldestFirst } from '../records/summary.ts';
import { gamesTable, statisticsTables } from '../terminal/history-tables.ts';
import { explain } from '../text/explain.ts';
import { historyWords, importReport } from '../text/history.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import type { Context } from './context.ts';
import { readBytes, readChunks, withFile } from './files.ts';
import { warnOnce } from './warnings.ts';

const LATEST = 20;

export async function listHistory({ language, json }: Context, all: boolean): Promise<void> {
  const history = await readHistory(new FileStore());
  history.unreadable.forEach(warnOnce(language));
  const games = history.games.toSorted(oldestFirst);
  if (json) {
    const lines = games.map(({ score, ...summary }) => `${JSON.stringify({ ...summary, ...score })}\n`);
    process.stdout.write(lines.join(''));
    return;
  }
  if (games.length === 0) {
    console.log(historyWords[language].empty);
    return;
  }
  const shown = all ? games : games.slice(-LATEST);
  const earlier = games.length - shown.length;
  const note = earlier > 0 ? [historyCommandWords[language].earlier(earlier)] : [];
  const tables = [
    [...gamesTable(shown, language, process.stdout.columns), ...note],
    ...statisticsTables(levelStatistics(games), language),
  ];
  console.log(tables.map((lines) => lines.join('\n')).join('\n\n'));
}

/** Another program's replay imports too, as it does in the browser. */
async function importFile(file: string, options: ImportOptions): Promise<ImportResult> {
  const [{ readFile }, { isReplayName, minesFormats }] = await Promise.all([
    import('../records/open-file.ts'),
    import('../games/mines/formats/formats.ts'),
  ]);
  const store = new FileStore();
  if (!isReplayName(file)) return importArchive(readChunks(file), store, options);
  const opened = readFile(file, await readBytes(file), minesFormats);
  return opened.kind === 'games'
    ? importRecords(opened.records, store, options)
    : fail({ code: 'not-a-history' });
}

export async function importHistory(file: string, { language, json }: Context): Promise<void> {
  const result = await withFile(file, () => importFile(file, { warn: warnOnce(language) }));
  const { added, continued, diverged, known, stopped } = result;
  const report = importReport({ ...result, stopped: undefined }, language);
  const refused = result.refused.map(({ line, id, problem }) => ({ line, id, error: explain(problem) }));
  for (const line of report.refused) console.error(line);
  console.log(json ? JSON.stringify({ added, continued, diverged, known, refused }) : report.done);
  if (typeof stopped === 'object') throw new StoreError(stopped);
  if (refused.length > 0) process.exitCode = 2;
}
