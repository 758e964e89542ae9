import type { Cell } from '../../../core/grid.ts';
import type { FieldPosition } from '../position.ts';
import type { Deduction } from './types.ts';

/**
 * A proof without what the player has found already: deductions that serve only to prove flagged mines. The proof
 * shows those flags to be right, so no flag is taken on trust. `shown` are mines that another proof has explained.
 */
export function skipFlagged(
  { rows }: FieldPosition,
  deductions: readonly Deduction[],
  shown: readonly Cell[] = [],
): Deduction[] {
  const explained = new Set(shown.map(String));
  const wanted = new Set<string>();
  const kept: Deduction[] = [];
  for (const deduction of deductions.toReversed()) {
    if (kept.length > 0 && !deduction.mines.some((mine) => wanted.has(String(mine)))) continue;
    kept.push(deduction);
    for (const [x, y] of deduction.known)
      if (rows[y][x] !== 'F' && !explained.has(`${x},${y}`)) wanted.add(`${x},${y}`);
  }
  return kept.reverse();
}
