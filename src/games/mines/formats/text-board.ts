import { fail } from '../../../core/error.ts';
import { cellAt, cellIndex } from '../../../core/grid.ts';
import { type NumberedLine, splitLines } from '../../../core/text-file.ts';
import { toRows } from '../cells.ts';
import { mineCount } from '../layout.ts';
import { type Board, checkBoardSize } from '../settings.ts';
import { readRows } from './text-grid.ts';

export type TextBoardProblem = { code: 'two-starts' } | { code: 'stacked-boards'; boards: number };

/** Reads one row a line: `*` a mine, `.` a safe cell, `S` the start cell. */
export function parseTextBoard(text: string): Board {
  const lines = splitLines(text);
  const rows = readRows(lines, '*.S');
  const blocks = blockHeights(lines);
  // Stray blank lines and double spacing do not look like this, but the output of `generate --count` does.
  if (blocks.length > 1 && blocks.every((height) => height > 2 && height * blocks.length === rows.length)) {
    fail({ code: 'stacked-boards', boards: blocks.length });
  }
  const size = { width: rows[0].length, height: rows.length };
  const cells = rows.join('');
  const layout = new Uint8Array(cells.length).map((_, cell) => Number(cells[cell] === '*'));
  checkBoardSize({ ...size, mines: mineCount(layout) });
  const start = cells.indexOf('S');
  if (start !== cells.lastIndexOf('S')) fail({ code: 'two-starts' });
  return { ...size, layout, ...(start >= 0 && { start: cellAt(size, start) }) };
}

/** How many rows stand together, between blank lines or titles. */
function blockHeights(lines: readonly NumberedLine[]): number[] {
  const rows = lines.filter(({ text }) => !/[a-rt-z\d]/i.test(text));
  const heights: number[] = [];
  for (const [index, { number }] of rows.entries()) {
    if (number === rows[index - 1]?.number + 1) heights[heights.length - 1]++;
    else heights.push(1);
  }
  return heights;
}

export function formatTextBoard(board: Board): string {
  const cells = Array.from(board.layout, (mine): string => (mine ? '*' : '.'));
  if (board.start) cells[cellIndex(board, board.start)] = 'S';
  return `${toRows(board, cells).join('\n')}\n`;
}
