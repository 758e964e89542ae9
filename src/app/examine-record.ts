import { type Findings, loadExaminer } from '../games/jobs.ts';
import { playedGame } from '../records/played-game.ts';
import type { GameRecord } from '../records/record.ts';
import { recordDate, recordLevel } from '../records/summary.ts';

/** What a record shows up to its first ending. Throws a `PetakError` if it does not replay. */
export async function examineRecord(record: GameRecord): Promise<Findings> {
  const { header } = record;
  if (header.retry) return { leftOut: 'assisted' };
  const about = { id: header.id, level: recordLevel(header), ...recordDate(header) };
  return (await loadExaminer())(playedGame(record), about);
}
