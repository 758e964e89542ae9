import { fail } from '../../../core/error.ts';
import { checkSize } from '../../../core/grid.ts';
import { parseJson } from '../../../core/json-lines.ts';
import type { NumberedLine } from '../../../core/text-file.ts';
import { mineCount } from '../layout.ts';
import type { MinesPosition } from '../position.ts';
import { type BoardSize, checkBoardSize } from '../settings.ts';
import type { BoardFile } from './board-file.ts';
import { markedBoard } from './number-board.ts';
import { damaged, truncated } from './problems.ts';
import { normaliseRow, readRows } from './text-grid.ts';

const FORMAT = 'Metasweeper';
const SECTION = /^\[(real|view)\]$/;
/** `#` is a wrong flag, `X` the mine that was hit and `@` a mine shown after a loss. */
const VIEW_MARKS = '012345678UF?#X@';
const MINES_AFTER_LOSS = 'FX@';
const EMOJI: Readonly<Record<string, string>> = {
  '⬜': 'U',
  '🚩': 'F',
  '❓': '?',
  '❌': '#',
  '💥': 'X',
  '💣': '@',
};
const ARRAY_MARKS: Readonly<Record<number, string>> = {
  ...Object.fromEntries([...'012345678'].entries()),
  [-1]: '*',
  9: '*',
  10: 'U',
  11: 'F',
  12: 'U',
  14: '#',
  15: 'X',
  16: '@',
};

/** What the player saw before any loss. */
const seenRows = (view: readonly string[]) =>
  view.map((row) => row.replace(/[UX@]/g, '?').replaceAll('#', 'F'));

const viewPosition = (size: BoardSize, view: readonly string[]): MinesPosition => ({
  game: 'mines',
  ...size,
  rows: seenRows(view),
});

/** Reads a `.board`, in ASCII or emoji: the layout, the position or both. Undefined if the text is not one. */
export function parseMetasweeperBoard(lines: readonly NumberedLine[]): BoardFile | undefined {
  const labels = lines.map(({ text }) => text.toLowerCase().replace(/[\s"',;]/g, ''));
  if (!labels.some((label) => SECTION.test(label) || label.startsWith('#minesweeper-board')))
    return undefined;
  const [width, height, mines] = ['columns:', 'rows:', 'mines:'].map((key) =>
    Number(labels.find((label) => label.startsWith(key))?.slice(key.length) || Number.NaN),
  );
  if (Number.isNaN(width + height + mines)) damaged(FORMAT, 'header');
  const size = { width, height, mines };
  checkBoardSize(size);

  function section(name: string, marks: string, bomb: string): string[] | undefined {
    const first = labels.indexOf(`[${name}]`) + 1;
    if (first === 0) return undefined;
    const end = labels.findIndex((label, at) => at >= first && SECTION.test(label));
    const rows = lines
      .slice(first, end < 0 ? undefined : end)
      .map(({ number, text }) => ({
        number,
        text: normaliseRow(text)
          .replaceAll('💣', bomb)
          .replace(/\P{ASCII}/gu, (emoji) => EMOJI[emoji] ?? emoji),
      }))
      // A row of the view can begin with a wrong flag, and is then no comment.
      .filter(
        ({ text }) =>
          text[0] !== '#' || (text.length === width && [...text].every((mark) => marks.includes(mark))),
      );
    if (rows.length < height) truncated(FORMAT);
    const cells = readRows(rows, marks);
    if (cells.length !== height || cells[0].length !== width) damaged(FORMAT, 'size');
    return cells;
  }

  const [real, view] = [section('real', '*012345678', '*'), section('view', VIEW_MARKS, '@')];
  const position = view && viewPosition(size, view);
  const board = real
    ? markedBoard(real, '*')
    : view?.some((row) => row.includes('@')) && markedBoard(view, MINES_AFTER_LOSS);
  if (!board) return position ? { position } : truncated(FORMAT);
  if (mineCount(board.layout) !== mines) damaged(FORMAT, 'mine-count');
  return { board, ...(position && { position }) };
}

/** Reads a JSON array of rows. Only a lost game or a layout tells the mine count. Undefined if there is no array. */
export function parseMetasweeperArray(lines: readonly NumberedLine[]): BoardFile | undefined {
  const text = lines
    .map((line) => line.text)
    .join('')
    .replace(/\s/g, '')
    .replaceAll('−', '-');
  const first = text.search(/\[\[-?\d/);
  if (first < 0) return undefined;
  const last = text.indexOf(']]', first);
  if (last < 0) truncated(FORMAT);
  const data = parseJson(text.slice(first, last + 2));
  if (!Array.isArray(data) || !data.every(Array.isArray)) return damaged(FORMAT, 'character');
  checkSize({ width: data[0].length, height: data.length });
  if (data.some((row) => row.length !== data[0].length)) damaged(FORMAT, 'size');
  const mark = (value: unknown) =>
    (typeof value === 'number' && ARRAY_MARKS[value]) || damaged(FORMAT, 'character');
  const view = data.map((row) => row.map(mark).join(''));
  const has = (marks: RegExp) => view.some((row) => marks.test(row));
  if (has(/\*/)) return has(/[^\d*]/) ? damaged(FORMAT, 'character') : { board: markedBoard(view, '*') };
  if (!has(/@/)) fail({ code: 'no-size-line', rows: seenRows(view) });
  const board = markedBoard(view, MINES_AFTER_LOSS);
  return {
    board,
    position: viewPosition(
      { width: board.width, height: board.height, mines: mineCount(board.layout) },
      view,
    ),
  };
}
