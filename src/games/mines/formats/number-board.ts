import { fail } from '../../../core/error.ts';
import { cellAt, pointAt } from '../../../core/grid.ts';
import type { NumberedLine } from '../../../core/text-file.ts';
import { countAround, mineCount } from '../layout.ts';
import { type Board, checkBoardSize } from '../settings.ts';
import { damaged } from './problems.ts';
import { normaliseRow, readRows } from './text-grid.ts';

const NUMBER_NAMES = ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
/** An emoji's name, hidden between bars or given away without them. */
const SPOILER = /\|\|\s{0,9}:([\w+-]{1,40}):\s{0,9}\|\||:([\w+-]{1,40}):/g;

/** The board of equally long rows in which `mines` marks the mines. Every digit must count the mines around it. */
export function markedBoard(rows: readonly string[], mines: string): Board {
  const size = { width: rows[0].length, height: rows.length };
  const cells = rows.join('');
  const layout = new Uint8Array(cells.length).map((_, cell) => Number(mines.includes(cells[cell])));
  checkBoardSize({ ...size, mines: mineCount(layout) });
  const wrong = countAround(size, layout).findIndex(
    (count, cell) => cells[cell] >= '0' && cells[cell] <= '8' && Number(cells[cell]) !== count,
  );
  if (wrong >= 0) fail({ code: 'wrong-number', ...pointAt(size, wrong) });
  return { ...size, layout };
}

/** Reads rows of `*` for a mine and numbers for the rest, also in emoji. Undefined if the text is not like that. */
export function parseNumberBoard(lines: readonly NumberedLine[]): Board | undefined {
  const plain = lines.map(({ number, text }) => ({ number, text: text.replace(/💣|💥/gu, '*') }));
  const rows = plain.map(({ text }) => normaliseRow(text)).filter((row) => /^[0-8*.]+$/.test(row));
  const has = (pattern: RegExp) => rows.some((row) => pattern.test(row));
  // A year or a size can stand above a text board, so with dots the numbers must be among the mines.
  if (!has(/\*/) || !has(/\d/) || (has(/\./) && !has(/\d\*|\*\d/))) return undefined;
  const cells = readRows(plain, '*012345678.');
  // RAWVF's boards have a 0 for every safe cell.
  const hasNumbers = cells.some((row) => /[1-8]/.test(row));
  return markedBoard(hasNumbers ? cells : cells.map((row) => row.replaceAll('0', '.')), '*');
}

const isSpoilerRow = ({ text }: NumberedLine) =>
  text.includes(':') && /^[\s"',;]*$/.test(text.replace(SPOILER, ''));

/** Reads a board of Discord spoilers. It starts at a 0 that is given away. Undefined if there are no such rows. */
export function parseSpoilers(lines: readonly NumberedLine[]): Board | undefined {
  const spoilerLines = lines.filter(isSpoilerRow);
  const rows = spoilerLines.map(({ text }) =>
    Array.from(text.toLowerCase().matchAll(SPOILER), ([, hidden, given]) => ({
      name: hidden ?? given,
      given,
    })),
  );
  const cells = rows.flat();
  if (!cells.some(({ name }) => NUMBER_NAMES.includes(name))) return undefined;
  const mineNames = new Set(cells.map(({ name }) => name).filter((name) => !NUMBER_NAMES.includes(name)));
  if (mineNames.size > 1) damaged('Discord', 'character');
  // A row that lost a bar or a colon must not pass for a title.
  const broken = lines.find((line) => /\|\|\s?:/.test(line.text) && !isSpoilerRow(line));
  if (broken) damaged('Discord', 'character', broken.number);
  const digitLines = rows.map((row, y) => ({
    number: spoilerLines[y].number,
    text: row.map(({ name }) => (mineNames.has(name) ? '*' : NUMBER_NAMES.indexOf(name))).join(''),
  }));
  const board = markedBoard(readRows(digitLines, '*012345678'), '*');
  const start = cells.findIndex(({ given }) => given === 'zero');
  return { ...board, ...(start >= 0 && { start: cellAt(board, start) }) };
}
