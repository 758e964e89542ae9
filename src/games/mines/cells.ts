import { type Cell, cellAt, type Size } from '../../core/grid.ts';
import type { FieldPosition, MinesPosition } from './position.ts';

export function cellsAt(size: Size, indices: readonly number[]): Cell[] {
  return indices.map((index) => cellAt(size, index));
}

export function cellDistance([x, y]: Cell, [otherX, otherY]: Cell): number {
  return Math.hypot(x - otherX, y - otherY);
}

export function includesCell(cells: readonly Cell[], [x, y]: Cell): boolean {
  return cells.some((cell) => cell[0] === x && cell[1] === y);
}

export function distinctCells(cells: readonly Cell[]): Cell[] {
  return [...new Map(cells.map((cell) => [cell.join(), cell])).values()];
}

export function isFlagged({ rows }: FieldPosition, [x, y]: Cell): boolean {
  return rows[y][x] === 'F';
}

/** How many cells show this character. */
export function countShowing({ rows }: FieldPosition, mark: string): number {
  return rows.reduce((count, row) => count + row.split(mark).length - 1, 0);
}

/** Cuts a board's cells, a character each, into rows. */
export function toRows({ width, height }: Size, cells: readonly (string | number)[]): string[] {
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width).join(''));
}

/** The position with these cells showing `mark`. */
export function withMarks(position: MinesPosition, cells: readonly number[], mark: string): MinesPosition {
  const marks = [...position.rows.join('')];
  for (const cell of cells) marks[cell] = mark;
  return { ...position, rows: toRows(position, marks) };
}

/** A position written in the source, with spaces between its rows. */
export function parseExample(mines: number, picture: string): MinesPosition {
  const rows = picture.split(' ');
  return { game: 'mines', width: rows[0].length, height: rows.length, mines, rows };
}
