import { type Fail, raise } from '../../core/error.ts';
import { formatMbf } from '../../games/mines/formats/mbf.ts';
import { formatTextBoard } from '../../games/mines/formats/text-board.ts';
import { extractRecordBoard } from '../../records/open-file.ts';
import { formatRecord } from '../../records/record.ts';
import { coachCommandWords } from '../../text/coach-commands.ts';
import { explain } from '../../text/explain.ts';
import { at, type Language } from '../../text/language.ts';
import type { ExportFormat } from '../commands/review.ts';
import { withFile } from '../files.ts';
import { findSources, inFile, onlyItem } from './items.ts';

const fail: Fail<{ code: 'binary-to-terminal' }> = raise;

export async function exportFiles(
  names: readonly string[],
  format: ExportFormat,
  language: Language,
): Promise<void> {
  if (format === 'record') return exportRecords(names, language);
  if (format === 'mbf' && process.stdout.isTTY) fail({ code: 'binary-to-terminal' });
  const subject = await onlyItem(names, `--export ${format}`, language);
  await withFile(subject.file, async () => {
    const board = 'board' in subject ? subject.board : extractRecordBoard(subject.record);
    process.stdout.write(format === 'mbf' ? formatMbf(board) : formatTextBoard(board));
    if (format === 'mbf' && board.start)
      console.error(coachCommandWords[language].startDropped(at(board.start)));
  });
}

/** Records in a row are a history, ready for `petak history import`. */
async function exportRecords(names: readonly string[], language: Language): Promise<void> {
  for (const source of await findSources(names, language)) {
    for (const subject of await source.open()) {
      if ('record' in subject) {
        process.stdout.write(formatRecord(subject.record));
        continue;
      }
      const problem =
        'problem' in subject ? subject.problem : { code: 'needs-game', flag: '--export record' };
      console.error(explain(inFile(subject, problem), language));
      process.exitCode = 2;
    }
  }
}
