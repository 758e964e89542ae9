import { fail } from '../../../../core/error.ts';
import { cellIndex } from '../../../../core/grid.ts';
import { checkSettings } from '../../settings.ts';
import { extractRecordBoard, type RecordedGame } from '../extract-board.ts';
import { playReplay } from '../replay/play-replay.ts';
import { mouseEvents } from './mouse-events.ts';
import { type Omission, plainGame } from './moves.ts';
import { formatEvf, formatRawvf } from './writers.ts';

export type ReplayFormat = 'rawvf' | 'evf';

export interface ExportedReplay {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly omissions: readonly Omission[];
}

const MAX_EVF_SIDE = 255;
/** EVF keeps a game's milliseconds in four bytes. */
const MAX_DAYS = 49;

/**
 * A Minesweeper record as another program's replay. `date` is the record's, in Unix milliseconds. Throws a
 * `PetakError` if the format cannot hold the game at all.
 */
export function exportReplay(record: RecordedGame, format: ReplayFormat, date: number): ExportedReplay {
  const { header } = record;
  // The board's own start cell may be only the player's first click, which is among the moves.
  const board = { ...extractRecordBoard(record), start: checkSettings(header.settings).start };
  const mode = 'mode' in header.settings ? header.settings.mode : undefined;
  if (mode === 'position') fail({ code: 'replay-from-position' });
  if (format === 'evf' && Math.max(board.width, board.height) > MAX_EVF_SIDE)
    fail({ code: 'too-large-for-evf', max: MAX_EVF_SIDE });

  const game = plainGame(board, record.entries, mode === 'race');
  const first = game.moves.find(({ verb }) => verb === 'open') ?? fail({ code: 'replay-without-opening' });
  if (game.entries.some(({ ms }) => ms > MAX_DAYS * 86_400_000))
    fail({ code: 'too-long-for-replay', days: MAX_DAYS });
  const events = mouseEvents(board, game, first);

  const omissions = new Set(game.omissions);
  if (!game.entries.some(({ pointer }) => pointer)) omissions.add('no-path');
  const clicks = game.entries.findLast((entry) => entry.clicks)?.clicks;
  const written = playReplay({ format, board, events }).actions.at(-1)?.clicks;
  if (
    clicks &&
    (written?.left !== clicks.left + (board.start ? 1 : 0) ||
      written.right !== clicks.right ||
      written.chord !== clicks.chord)
  )
    omissions.add('clicks');

  const bytes = (format === 'evf' ? formatEvf : formatRawvf)({
    board,
    events,
    won: game.outcome === 'won',
    flaggedMine: game.moves.some(
      ({ verb, at }) => verb === 'flag' && board.layout[cellIndex(board, [at.x, at.y])] === 1,
    ),
    date: Math.max(0, date),
  });
  return { bytes, omissions: [...omissions] };
}
