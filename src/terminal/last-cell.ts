import { cellOf } from '../core/action.ts';
import type { Point } from '../core/grid.ts';
import type { Match } from '../play/match.ts';

/** Where a resumed game was last played, or where a fixed board starts. */
export function lastCellOf({ record, settings }: Match): Point | undefined {
  const played = cellOf(record.entries.findLast(({ action = '' }) => cellOf(action))?.action ?? '');
  if (played || !('start' in settings && Array.isArray(settings.start))) return played;
  return { x: settings.start[0], y: settings.start[1] };
}
