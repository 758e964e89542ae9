import { cellIndex } from '../../../core/grid.ts';
import { clearedBy } from '../layout.ts';
import type { MinesPosition } from '../position.ts';

/** Whether nothing is open yet and the rules keep the first click safe. */
export function isFreeClick({ rows, firstClick }: MinesPosition): boolean {
  return firstClick !== 'any' && rows.every((row) => !/[^?F]/.test(row));
}

/**
 * Where to start. A corner is the likeliest cell to show a 0. If the rules guarantee a 0 anyway, a cell a little way
 * in opens more, and leaves enough numbers behind it to solve the corner.
 */
export function chooseFirstClick(position: MinesPosition): number {
  const { width, height, firstClick = 'safe' } = position;
  // Measured: two cells in wins most up to 16×16, and three on expert.
  const isLarge = Math.max(width, height) > 16;
  const inset = (side: number): number => Math.min(isLarge && side >= 16 ? 3 : 2, (side - 1) >> 1);
  const inner = cellIndex(position, [inset(width), inset(height)]);
  return clearedBy(position, firstClick, inner).length > 1 ? inner : 0;
}
