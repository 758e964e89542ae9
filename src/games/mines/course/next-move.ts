import type { Cell } from '../../../core/grid.ts';
import { skipFlagged } from '../hint/flagged.ts';
import { reasonFor } from '../hint/reason.ts';
import type { Deduction } from '../hint/types.ts';
import type { FieldPosition } from '../position.ts';

export interface Move {
  readonly verb: 'open' | 'flag' | 'chord';
  readonly cell: Cell;
}

/** The simplest thing to do next on a board whose flags are right. Mines are flagged before they are built on. */
export function nextMove(
  position: FieldPosition,
  chords: boolean,
): { move: Move; deduction: Deduction } | undefined {
  const chain = reasonFor(position);
  if (!chain) return undefined;
  const [deduction, ...later] = skipFlagged(position, chain);
  const mine = deduction.mines.find(([x, y]) => position.rows[y][x] !== 'F');
  if (mine && later.length > 0) return { move: { verb: 'flag', cell: mine }, deduction };
  if (chords && deduction.rule === 'one-number')
    return { move: { verb: 'chord', cell: deduction.clues[0] }, deduction };
  return { move: { verb: 'open', cell: deduction.safe[0] }, deduction };
}
