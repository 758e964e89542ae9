import type { Cell } from '../../../core/grid.ts';
import { isFlagged } from '../cells.ts';
import { skipFlagged } from '../hint/flagged.ts';
import { reasonFor } from '../hint/reason.ts';
import type { Deduction } from '../hint/types.ts';
import type { FieldPosition } from '../position.ts';

export interface LessonMove {
  readonly verb: 'open' | 'flag' | 'chord';
  readonly cell: Cell;
}

/** The simplest thing to do next on a board whose flags are right. A mine is flagged before a later deduction uses it. */
export function nextMove(
  position: FieldPosition,
  chords: boolean,
): { move: LessonMove; deduction: Deduction } | undefined {
  const chain = reasonFor(position);
  if (!chain) return undefined;
  const [deduction, ...later] = skipFlagged(position, chain);
  const mine = deduction.mines.find((cell) => !isFlagged(position, cell));
  if (mine && later.length > 0) return { move: { verb: 'flag', cell: mine }, deduction };
  if (chords && deduction.rule === 'one-number')
    return { move: { verb: 'chord', cell: deduction.clues[0] }, deduction };
  return { move: { verb: 'open', cell: deduction.safe[0] }, deduction };
}
