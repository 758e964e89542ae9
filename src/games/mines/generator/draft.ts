import { type Cell, cellAt } from '../../../core/grid.ts';
import type { Random } from '../../../core/random.ts';
import { clearedBy, type FirstClick, type Layout, layMines } from '../layout.ts';
import type { BoardSize } from '../settings.ts';

/** A board that the generator may still reject or change. */
export interface Draft {
  readonly layout: Layout;
  readonly start: Cell;
  /** The cells that the start keeps free of mines. */
  readonly clear: readonly number[];
}

/** The order of these draws is frozen: the daily boards depend on it. */
export function randomDraft(size: BoardSize, rule: FirstClick, random: Random): Draft {
  const cells = size.width * size.height;
  const start = random.below(cells);
  const clear = clearedBy(size, rule, start);
  return { layout: layMines(cells, size.mines, clear, random), start: cellAt(size, start), clear };
}
