import { lstatSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readHistory } from '../app/history.ts';
import { excerpt, fail } from '../core/error.ts';
import { decodeText } from '../core/text-file.ts';
import { errorCode, ifPossible, replaceFile } from '../platform/node/disk.ts';
import { FileStore } from '../platform/node/file-store.ts';
import { exportArchive, importArchive, MAX_ARCHIVE_BYTES } from '../records/archive.ts';
import { formatRecord } from '../records/record.ts';
import { levelStatistics } from '../records/statistics.ts';
import { oldestFirst } from '../records/summary.ts';
import { gamesTable, statisticsTables } from '../terminal/history-tables.ts';
import { explain } from '../text/explain.ts';
import { historyWords, importReport } from '../text/history.ts';
import { historyCommandWords } from '../text/history-commands.ts';
import type { Context } from './context.ts';
import { readBytes, withFile } from './files.ts';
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

export async function exportHistory(file: string, { language, json }: Context): Promise<void> {
  const records: string[] = [];
  for await (const record of exportArchive(new FileStore(), warnOnce(language))) records.push(record);
  const text = records.join('');
  if (file === '-') {
    process.stdout.write(text);
    return;
  }
  if (holdsSomethingElse(file)) fail({ code: 'would-overwrite', file: excerpt(file, 200) });
  try {
    // A failed export must not spoil an earlier one. A link, a pipe or a device is written to, not replaced.
    const isFile = lstatSync(file, { throwIfNoEntry: false })?.isFile() ?? true;
    if (isFile) replaceFile(file, text, { flush: true });
    else writeFileSync(file, text);
  } catch (error) {
    fail({ code: 'cannot-export', file: excerpt(file, 200), reason: errorCode(error) });
  }
  const exported = records.length;
  console.log(json ? JSON.stringify({ exported }) : historyWords[language].exported(exported));
}

/** Another program's replay imports too, as it does in the browser. */
async function recordsIn(file: string): Promise<string> {
  const bytes = await readBytes(file, MAX_ARCHIVE_BYTES);
  const [{ readFile }, { isReplayName, minesFormats }] = await Promise.all([
    import('../records/open-file.ts'),
    import('../games/mines/formats/formats.ts'),
  ]);
  const opened = isReplayName(file) ? readFile(file, bytes, minesFormats) : undefined;
  return opened?.kind === 'games' ? opened.records.map(formatRecord).join('') : decodeText(bytes);
}

/** Whether exporting would overwrite something other than an earlier export. */
function holdsSomethingElse(file: string): boolean {
  const stats = ifPossible(() => statSync(file));
  if (!stats?.isFile() || stats.size === 0) return false;
  return stats.size > MAX_ARCHIVE_BYTES || !ifPossible(() => readFileSync(file).includes('"petak"'));
}

export async function importHistory(file: string, { language, json }: Context): Promise<void> {
  const result = await withFile(file, async () =>
    importArchive(await recordsIn(file), new FileStore(), warnOnce(language)),
  );
  const report = importReport(result, language);
  const refused = result.refused.map(({ line, id, problem }) => ({ line, id, error: explain(problem) }));
  for (const line of report.refused) console.error(line);
  console.log(json ? JSON.stringify({ ...result, refused }) : report.done);
  if (refused.length > 0) process.exitCode = 2;
}
