import { type Fail, raise } from '../../../core/error.ts';
import { cellAt, indexOf } from '../../../core/grid.ts';
import { linesOf } from '../../../core/text-file.ts';
import { mineCount } from '../layout.ts';
import { type Board, checkBoardSize } from '../settings.ts';
import { readRows } from './text-grid.ts';

export type TextBoardProblem = { code: 'two-starts' };
const fail: Fail<TextBoardProblem> = raise;

/** Reads one row a line: `*` a mine, `.` a safe cell, `S` the start cell. */
export function parseTextBoard(text: string): Board {
  const rows = readRows(linesOf(text), '*.S');
  const size = { width: rows[0].length, height: rows.length };
  const cells = rows.join('');
  const layout = new Uint8Array(cells.length).map((_, cell) => Number(cells[cell] === '*'));
  checkBoardSize({ ...size, mines: mineCount(layout) });
  const start = cells.indexOf('S');
  if (start !== cells.lastIndexOf('S')) fail({ code: 'two-starts' });
  return { ...size, layout, ...(start >= 0 && { start: cellAt(size, start) }) };
}

export function formatTextBoard(board: Board): string {
  const cells = Array.from(board.layout, (mine): string => (mine ? '*' : '.'));
  if (board.start) cells[indexOf(board, board.start)] = 'S';
  const row = (y: number) => `${cells.slice(y * board.width, (y + 1) * board.width).join('')}\n`;
  return Array.from({ length: board.height }, (_, y) => row(y)).join('');
}
