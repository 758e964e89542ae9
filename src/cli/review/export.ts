import type { Problem } from '../../core/error.ts';
import { fail } from '../../core/error.ts';
import { extractRecordBoard } from '../../games/mines/formats/extract-board.ts';
import { formatMbf } from '../../games/mines/formats/mbf.ts';
import { formatTextBoard } from '../../games/mines/formats/text-board.ts';
import { formatRecord } from '../../records/record.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import { explain } from '../../text/explain.ts';
import { at, type Language } from '../../text/language.ts';
import type { ExportFormat } from '../commands/review.ts';
import { withFile } from '../files.ts';
import { findSources, inFile, onlyItem } from './items.ts';

export async function exportFiles(
  names: readonly string[],
  format: ExportFormat,
  language: Language,
): Promise<void> {
  if (format === 'record') return exportRecords(names, language);
  if (format === 'mbf' && process.stdout.isTTY) fail({ code: 'binary-to-terminal' });
  const item = await onlyItem(names, `--export ${format}`, language);
  await withFile(item.file, async () => {
    const board = item.kind === 'board' ? item.board : extractRecordBoard(item.record);
    process.stdout.write(format === 'mbf' ? formatMbf(board) : formatTextBoard(board));
    if (format === 'mbf' && board.start)
      console.error(coachCommandWords[language].startDropped(at(board.start)));
  });
}

/** Records in a row are a history, ready for `petak history import`. */
async function exportRecords(names: readonly string[], language: Language): Promise<void> {
  for (const source of await findSources(names, language)) {
    for (const item of await source.open()) {
      if (item.kind === 'game') {
        process.stdout.write(formatRecord(item.record));
        continue;
      }
      const problem: Problem =
        item.kind === 'unreadable' ? item.problem : { code: 'needs-game', flag: '--export record' };
      console.error(explain(inFile(item, problem), language));
      process.exitCode = 2;
    }
  }
}
