import { actionCell } from '../core/action.ts';
import type { Point } from '../core/grid.ts';
import type { Match } from '../records/match.ts';

/** Where a resumed game was last played, or where a fixed board starts. */
export function lastPlayedCell({ game, record, settings }: Match): Point | undefined {
  const last = record.entries.findLast(({ action = '' }) => actionCell(action));
  return actionCell(last?.action ?? '') ?? game.startCell?.(settings);
}
