import { fail } from '../core/error.ts';
import { FileStore } from '../platform/node/file-store.ts';
import type { ImportOptions, ImportResult } from '../records/import.ts';
import { importArchive } from '../records/import.ts';
import { importGamesFile } from '../records/import-file.ts';
import { StoreError } from '../records/record-store.ts';
import { explain } from '../text/explain.ts';
import { importReport } from '../text/history.ts';
import { stoppingWords } from '../text/stopping.ts';
import { waitingWords } from '../text/waiting.ts';
import type { Context } from './context.ts';
import { readBytes, readChunks, withFile } from './files.ts';
import { jobs } from './jobs.ts';
import { runLongWork } from './long-work.ts';
import { print } from './print.ts';
import { warnOnce } from './warnings.ts';

export async function listHistory(context: Context, all: boolean): Promise<void> {
  const { language } = context;
  await runLongWork({ label: waitingWords[language].history }, context, async () => {
    const { text, unreadable } = await jobs.run('historyText', [context, all, process.stdout.columns]);
    unreadable.forEach(warnOnce(language));
    await print(text);
  });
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
  return opened.kind === 'games' ? importGamesFile(opened, store, options) : fail({ code: 'not-a-history' });
}

export async function importHistory(file: string, context: Context): Promise<void> {
  const { language } = context;
  let soFar: ImportResult = { added: 0, continued: 0, diverged: 0, known: 0, refused: [] };
  // A game is stored and counted in one turn, so Ctrl-C never comes between the two.
  const stopped = () => printReport({ ...soFar, stopped: 'cancelled' }, context);
  const label = stoppingWords[language].importing;
  const result = await runLongWork({ label, inputs: [file], stopped }, context, (progress) => {
    const onProgress = (latest: ImportResult) => {
      soFar = latest;
      progress.done++;
    };
    return withFile(file, () => importFile(file, { warn: warnOnce(language), onProgress }));
  });
  printReport({ ...result, stopped: undefined }, context);
  if (typeof result.stopped === 'object') throw new StoreError(result.stopped);
  if (result.refused.length > 0) process.exitCode = 2;
}

function printReport(result: ImportResult, { language, json }: Context): void {
  const { added, continued, diverged, known, attempts } = result;
  const report = importReport(result, language);
  const refused = result.refused.map(({ line, id, problem }) => ({ line, id, error: explain(problem) }));
  for (const line of report.refused) console.error(line);
  console.log(json ? JSON.stringify({ added, continued, diverged, known, attempts, refused }) : report.done);
}
