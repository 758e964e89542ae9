import { readLink } from '../../../app/read-link.ts';
import { toProblem } from '../../../core/error.ts';
import { checkPosition } from '../../../games/mines/check-position.ts';
import { extractRecordBoard } from '../../../games/mines/formats/extract-board.ts';
import type { MinesFile } from '../../../games/mines/formats/formats.ts';
import { rowsWithoutCount } from '../../../games/mines/formats/problems.ts';
import { lastLivePosition } from '../../../records/last-position.ts';
import { packRecord } from '../../../records/link.ts';
import { Match } from '../../../records/match.ts';
import type { GamesFile } from '../../../records/open-file.ts';
import type { GameRecord } from '../../../records/record.ts';
import { markOwnGames } from '../../own-games.ts';
import { go } from '../../router.ts';
import { jobs } from '../../services.ts';
import { edit, rowsAwaitingCount, setDraft } from './draft.ts';

/** What opens in the editor, and does not join the history. */
type Analysable =
  | MinesFile
  | { readonly kind: 'rows'; readonly rows: readonly string[] }
  | { readonly kind: 'link'; readonly record: GameRecord };

/** Reads a file or pasted text. Throws a `PetakError` if it cannot. */
export async function openContent(
  name: string,
  content: Uint8Array | string,
  cancelled?: AbortSignal,
): Promise<GamesFile | Analysable> {
  const record = await readLink(content);
  if (record) return { kind: 'link', record };
  try {
    return await jobs.run('openFile', [name, content], cancelled);
  } catch (error) {
    const rows = rowsWithoutCount(toProblem(error));
    if (!rows) throw error;
    return { kind: 'rows', rows };
  }
}

export async function analyse(opened: Analysable): Promise<void> {
  if (opened.kind === 'link') return analyseLink(opened.record);
  if (opened.kind === 'rows') rowsAwaitingCount.value = opened.rows;
  else edit(opened);
  go('analyse');
}

/** The editor is for Minesweeper, so another game's link opens as it would from the address bar. */
async function analyseLink(record: GameRecord): Promise<void> {
  if (record.header.game !== 'mines') return go(`link/${await packRecord(record)}`);
  const { settings } = Match.replay(record);
  const isLaid = 'layout' in settings || record.entries.some(({ layout }) => layout !== undefined);
  await markOwnGames(record);
  setDraft(checkPosition(lastLivePosition(record)), isLaid ? extractRecordBoard(record) : undefined);
  go('analyse');
}
