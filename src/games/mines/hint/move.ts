import { formatAction } from '../../../core/action.ts';
import type { Cell } from '../../../core/grid.ts';
import { type FieldPosition, FLAG } from '../position.ts';

/** A legal way toward opening one of these cells. If all are flagged, a flag has to come off first. */
export function moveAmong({ rows }: FieldPosition, cells: readonly Cell[]): { action: string; cell: Cell } {
  const unflagged = cells.find(([x, y]) => rows[y].charCodeAt(x) !== FLAG);
  const [x, y] = unflagged ?? cells[0];
  return { action: formatAction({ verb: unflagged ? 'open' : 'flag', at: { x, y } }), cell: [x, y] };
}
