import type { Problem } from '../../core/error.ts';
import { fail } from '../../core/error.ts';
import type { ReplayFormat } from '../../games/mines/formats/export/export-replay.ts';
import { extractRecordBoard } from '../../games/mines/formats/extract-board.ts';
import { formatMbf } from '../../games/mines/formats/mbf.ts';
import { formatTextBoard } from '../../games/mines/formats/text-board.ts';
import { formatRecord } from '../../records/record.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import { explain } from '../../text/explain.ts';
import { at, type Language } from '../../text/language.ts';
import { omissionWords } from '../../text/mines/export.ts';
import { stoppingWords } from '../../text/stopping.ts';
import type { ExportFormat } from '../commands/review.ts';
import { withFile } from '../files.ts';
import { jobs } from '../jobs.ts';
import { runLongWork } from '../long-work.ts';
import { print, printError } from '../print.ts';
import type { Progress } from '../progress-line.ts';
import { findSources, itemProblem, onlyItem } from './items.ts';

export function exportFiles(
  names: readonly string[],
  format: ExportFormat,
  language: Language,
): Promise<void> {
  const words = stoppingWords[language];
  const stopped = () => printError(words.partlyExported);
  return runLongWork(
    { label: words.exporting, inputs: names, stopped },
    { language, json: false },
    (progress) => {
      if (format === 'record') return exportRecords(names, language, progress);
      return format === 'text' || format === 'mbf'
        ? exportBoard(names, format, language)
        : exportReplay(names, format, language);
    },
  );
}

async function exportReplay(
  names: readonly string[],
  format: ReplayFormat,
  language: Language,
): Promise<void> {
  if (format === 'evf' && process.stdout.isTTY) fail({ code: 'evf-to-terminal' });
  const flag = `--export ${format}`;
  const item = await onlyItem(names, flag, language);
  await withFile(item.file, async () => {
    if (item.kind === 'board') fail({ code: 'needs-game', flag });
    const { record } = item;
    const { bytes, omissions } = await jobs.run('exportReplay', [
      record,
      format,
      Date.parse(record.header.date),
    ]);
    await print(bytes);
    for (const omission of omissions) printError(omissionWords[language][omission]);
  });
}

async function exportBoard(
  names: readonly string[],
  format: 'text' | 'mbf',
  language: Language,
): Promise<void> {
  if (format === 'mbf' && process.stdout.isTTY) fail({ code: 'binary-to-terminal' });
  const item = await onlyItem(names, `--export ${format}`, language);
  await withFile(item.file, async () => {
    const board = item.kind === 'board' ? item.board : extractRecordBoard(item.record);
    await print(format === 'mbf' ? formatMbf(board) : formatTextBoard(board));
    if (format === 'mbf' && board.start)
      printError(coachCommandWords[language].startDropped(at(board.start)));
  });
}

/** Records in a row are a history, ready for `petak history import`. */
async function exportRecords(
  names: readonly string[],
  language: Language,
  progress: Progress,
): Promise<void> {
  for (const source of await findSources(names, language)) {
    for (const item of await source.open()) {
      if (item.kind === 'game') {
        await print(formatRecord(item.record));
        progress.done++;
        continue;
      }
      const problem: Problem =
        item.kind === 'unreadable' ? item.problem : { code: 'needs-game', flag: '--export record' };
      printError(explain(itemProblem(item, problem), language));
      process.exitCode = 2;
    }
  }
}
