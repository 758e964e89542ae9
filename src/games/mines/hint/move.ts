import { formatAction } from '../../../core/action.ts';
import type { Cell } from '../../../core/grid.ts';
import { type FieldPosition, FLAG } from '../position.ts';

/** The next action needed to open one of these cells. If all are flagged, it removes a flag. */
export function moveAmong({ rows }: FieldPosition, cells: readonly Cell[]): { action: string; cell: Cell } {
  const unflagged = cells.find(([x, y]) => rows[y].charCodeAt(x) !== FLAG);
  const [x, y] = unflagged ?? cells[0];
  return { action: formatAction({ verb: unflagged ? 'open' : 'flag', at: { x, y } }), cell: [x, y] };
}
