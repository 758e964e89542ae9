import { examineRecord } from '../../app/examine-record.ts';
import { type Problem, toProblem } from '../../core/error.ts';
import type { Findings } from '../../games/jobs.ts';
import { minesFormats } from '../../games/mines/formats/formats.ts';
import { type ArchivedGame, parseArchivedGame } from '../../records/archive-reader.ts';
import { parseFile } from '../../records/open-file.ts';

/** The findings of the games that could be read, and what is wrong with the others. */
export interface Examined {
  readonly found: readonly Findings[];
  readonly problems: readonly Problem[];
}

/** A board or a position is no game. */
export async function fileFindings(name: string, bytes: Uint8Array): Promise<Examined> {
  const opened = parseFile(name, bytes, minesFormats);
  if (opened.kind !== 'games') return { found: [{ leftOut: 'other-game' }], problems: [] };
  const found: Findings[] = [];
  const problems = (opened.refused ?? []).map(
    ({ game, problem }): Problem => ({ code: 'in-game', game, cause: problem }),
  );
  for (const record of opened.records) {
    try {
      found.push(await examineRecord(record));
    } catch (error) {
      problems.push(toProblem(error));
    }
  }
  return { found, problems };
}

export async function archivedFindings(game: ArchivedGame): Promise<Examined> {
  return { found: [await examineRecord(parseArchivedGame(game))], problems: [] };
}
