import { actionCell } from '../core/action.ts';
import type { Point } from '../core/grid.ts';
import type { Match } from '../records/match.ts';

/** Where a resumed game was last played, or where a fixed board starts. */
export function lastCellOf({ record, settings }: Match): Point | undefined {
  const played = actionCell(record.entries.findLast(({ action = '' }) => actionCell(action))?.action ?? '');
  if (played || !('start' in settings && Array.isArray(settings.start))) return played;
  return { x: settings.start[0], y: settings.start[1] };
}
