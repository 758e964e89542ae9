import type { Problem } from '../../core/error.ts';
import { fail } from '../../core/error.ts';
import { extractRecordBoard } from '../../games/mines/formats/extract-board.ts';
import { formatMbf } from '../../games/mines/formats/mbf.ts';
import { formatTextBoard } from '../../games/mines/formats/text-board.ts';
import { formatRecord } from '../../records/record.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import { explain } from '../../text/explain.ts';
import { at, type Language } from '../../text/language.ts';
import { stoppingWords } from '../../text/stopping.ts';
import type { ExportFormat } from '../commands/review.ts';
import { withFile } from '../files.ts';
import { runLongWork } from '../long-work.ts';
import { print, printError } from '../print.ts';
import type { Progress } from '../progress-line.ts';
import { findSources, inFile, onlyItem } from './items.ts';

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
    (progress) =>
      format === 'record' ? exportRecords(names, language, progress) : exportBoard(names, format, language),
  );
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
      printError(explain(inFile(item, problem), language));
      process.exitCode = 2;
    }
  }
}
