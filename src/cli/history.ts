import { fail } from '../core/error.ts';
import { FileStore } from '../platform/node/file-store.ts';
import type { ImportResult } from '../records/import.ts';
import { type FilesResult, type ImportFile, importFiles } from '../records/import-files.ts';
import { StoreError } from '../records/record-store.ts';
import { explain } from '../text/explain.ts';
import { importReport } from '../text/history.ts';
import type { Language } from '../text/language.ts';
import { stoppingWords } from '../text/stopping.ts';
import { waitingWords } from '../text/waiting.ts';
import type { Context } from './context.ts';
import { inFile, readBytes, readChunks } from './files.ts';
import { findFiles } from './find-files.ts';
import type { ListOptions } from './history-text.ts';
import { jobs } from './jobs.ts';
import { runLongWork } from './long-work.ts';
import { preferences } from './preferences.ts';
import { print } from './print.ts';
import { warnOnce } from './warnings.ts';

export async function listHistory(context: Context, options: ListOptions): Promise<void> {
  const { language } = context;
  if (options.imported)
    preferences.write({ ...preferences.read(), importedAreMine: options.imported === 'mine' });
  const imported = options.imported ?? (preferences.read().importedAreMine ? 'mine' : 'apart');
  await runLongWork({ label: waitingWords[language].history }, context, async () => {
    const { text, unreadable } = await jobs.run('historyText', [
      context,
      { ...options, imported },
      process.stdout.columns,
    ]);
    unreadable.forEach(warnOnce(language));
    await print(text);
  });
}

async function findImports(names: readonly string[], language: Language): Promise<ImportFile[]> {
  const [{ parseFile }, { GAME_EXTENSIONS, isReplayName, minesFormats }] = await Promise.all([
    import('../records/open-file.ts'),
    import('../games/mines/formats/formats.ts'),
  ]);
  return findFiles(names, GAME_EXTENSIONS, language).map(({ file, problem }) => ({
    name: file,
    async read() {
      if (problem) fail(problem);
      if (!isReplayName(file)) return { kind: 'history', chunks: readChunks(file) };
      const opened = parseFile(file, await readBytes(file), minesFormats);
      return opened.kind === 'games' ? opened : fail({ code: 'not-a-history' });
    },
  }));
}

export async function importHistory(names: readonly string[], context: Context): Promise<void> {
  const { language } = context;
  let soFar: ImportResult = { added: 0, continued: 0, diverged: 0, known: 0, refused: [] };
  // A game is stored and counted in one turn, so Ctrl-C never comes between the two.
  const stopped = () => printReport({ ...soFar, unread: [], stopped: 'cancelled' }, context);
  const label = stoppingWords[language].importing;
  const files = await findImports(names, language);
  const result = await runLongWork({ label, inputs: names, stopped }, context, (progress) => {
    const onProgress = (latest: ImportResult) => {
      soFar = latest;
      progress.done++;
    };
    return importFiles(files, new FileStore(), { warn: warnOnce(language), onProgress });
  });
  const [unread] = result.unread;
  if (unread && files.length === 1 && result.lastId === undefined) fail(inFile(unread.file, unread.problem));
  printReport({ ...result, stopped: undefined }, context);
  if (typeof result.stopped === 'object') throw new StoreError(result.stopped);
  if (result.refused.length > 0 || unread) process.exitCode = 2;
}

function printReport(result: FilesResult, { language, json }: Context): void {
  const { added, continued, diverged, known, attempts } = result;
  const report = importReport(result, language);
  const refused = [
    ...result.refused,
    ...result.unread.map((file) => ({ ...file, line: 1, id: undefined })),
  ].map(({ file, line, id, problem }) => ({ file, line, id, error: explain(problem) }));
  for (const line of report.refused) console.error(line);
  for (const { file, problem } of result.unread) console.error(explain(inFile(file, problem), language));
  console.log(json ? JSON.stringify({ added, continued, diverged, known, attempts, refused }) : report.done);
}
