import type { Cell, Size } from '../../../core/grid.ts';

// An orientation is one of the 8 ways to turn or mirror a board, and 0 leaves it as it is. Bit 1 mirrors x, bit 2
// mirrors y, and bit 4 then swaps the axes.

/** Where a cell of a board of this size ends up. */
export function orientCell({ width, height }: Size, [x, y]: Cell, orientation: number): Cell {
  const column = orientation & 1 ? width - 1 - x : x;
  const row = orientation & 2 ? height - 1 - y : y;
  return orientation & 4 ? [row, column] : [column, row];
}

/** A position, turned or mirrored. */
export function orient<P extends Size & { readonly rows: readonly string[] }>(
  position: P,
  orientation: number,
): P {
  const [width, height] =
    orientation & 4 ? [position.height, position.width] : [position.width, position.height];
  const marks = Array.from({ length: height }, () => new Array<string>(width));
  position.rows.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      const [toX, toY] = orientCell(position, [x, y], orientation);
      marks[toY][toX] = row[x];
    }
  });
  return { ...position, width, height, rows: marks.map((row) => row.join('')) };
}
