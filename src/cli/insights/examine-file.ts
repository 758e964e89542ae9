import { examineRecord } from '../../app/examine-record.ts';
import type { Findings } from '../../games/jobs.ts';
import { minesFormats } from '../../games/mines/formats/formats.ts';
import { type ArchivedGame, parseArchivedGame } from '../../records/archive-reader.ts';
import { readFile } from '../../records/open-file.ts';

/** The findings of each game in a file. A board or a position is no game. */
export async function fileFindings(name: string, bytes: Uint8Array): Promise<Findings[]> {
  const opened = readFile(name, bytes, minesFormats);
  if (opened.kind !== 'games') return [{ leftOut: 'other-game' }];
  const found: Findings[] = [];
  for (const record of opened.records) found.push(await examineRecord(record));
  return found;
}

export async function archivedFindings(game: ArchivedGame): Promise<Findings[]> {
  return [await examineRecord(parseArchivedGame(game))];
}
