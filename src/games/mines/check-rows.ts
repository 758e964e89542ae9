import { excerpt, fail } from '../../core/error.ts';
import type { Size } from '../../core/grid.ts';
import { pointAt } from '../../core/grid.ts';
import type { Layout } from './layout.ts';
import { countAround } from './layout.ts';
export type PositionProblem =
  | { code: 'row-count'; rows: number; height: number }
  | { code: 'row-length'; y: number; cells: number; width: number }
  | { code: 'bad-mark'; x: number; y: number; found: string; allowed: string }
  | { code: 'layout-mismatch'; x: number; y: number };

/** What a cell of a Minesweeper position can show. */
export const MARKS = '?F012345678';

/** The rows in upper case, if they fill the board with the `allowed` marks. */
export function checkRows({ width, height }: Size, rows: readonly string[], allowed: string): string[] {
  if (rows.length !== height) fail({ code: 'row-count', rows: rows.length, height });
  const notAllowed = new RegExp(`[^${allowed}]`, 'iu');
  return rows.map((row, y) => {
    const found = notAllowed.exec(row);
    if (found)
      fail({
        code: 'bad-mark',
        x: found.index,
        y,
        found: excerpt(found[0]),
        allowed: [...allowed].join(' '),
      });
    if (row.length !== width) fail({ code: 'row-length', y, cells: row.length, width });
    return row.toUpperCase();
  });
}

/** Throws unless a layout has the numbers and the craters that `rows` show. */
export function checkLayoutFits(size: Size, layout: Layout, rows: readonly string[]): void {
  const counts = countAround(size, layout);
  for (const [cell, mark] of [...rows.join('')].entries()) {
    const uncovered = layout[cell] ? '#' : `${counts[cell]}`;
    if (mark !== '?' && mark !== 'F' && mark !== uncovered)
      fail({ code: 'layout-mismatch', ...pointAt(size, cell) });
  }
}
