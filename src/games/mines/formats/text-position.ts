import { fail } from '../../../core/error.ts';
import { checkSize, type Size } from '../../../core/grid.ts';
import type { NumberedLine } from '../../../core/text-file.ts';
import { countAround, mineCount } from '../layout.ts';
import type { MinesPosition } from '../position.ts';
import { checkBoardSize } from '../settings.ts';
import type { BoardFile } from './board-file.ts';
import { normaliseRow, readRows } from './text-grid.ts';

const SIZE_LINE = /^["']?(\d{1,9}) ?[x×] ?(\d{1,9})(?: ?[x×/] ?(\d{1,9}))?["',;\s]*$/i;
const COUNT_LINE = /^["']?(\d{1,9})["',;\s]*$/;
const NAMED_COUNT = /^(?:(?:mines|ranjau) ?[:=]? ?(\d{1,9})|(\d{1,9}) (?:mines?|ranjau))[.,;\s]*$/i;
/** What people write for a covered cell, besides the `?`, `H` and `M` of a `.mine`. */
const OTHER_COVERED = [...'#X-_U□■⬜'];
const COVERED_MARK = /[?HM#X\-_U□■⬜]/u;
const ROW = /^[0-8F!🚩.?HM#X\-_U□■⬜]+$/u;

/** What stands above the rows. `end` is the index of the first line after it. */
interface Heading {
  readonly end: number;
  readonly size?: Size;
  readonly mines?: number;
}

const findRows = (lines: readonly NumberedLine[]) =>
  lines.map(({ text }) => normaliseRow(text)).filter((row) => ROW.test(row));

/**
 * Reads a position as people and programs write it: rows under `WxHxB` (Petak's, and JSMinesweeper's `.mine`), under a
 * mine count (Code Golf's), under `H W` and a count (CodinGame's), or alone. Also returns a board if the flags and
 * marked mines account for every mine. Undefined if the text is not like a position.
 */
export function parseTextPosition(lines: readonly NumberedLine[]): BoardFile | undefined {
  const heading = findSizeLine(lines) ?? findTwoLineHeading(lines);
  if (!isPosition(lines.slice(heading?.end), heading?.mines !== undefined)) return undefined;
  const { end, size, mines } = heading ?? findCountLine(lines) ?? { end: 0 };
  if (size) checkSize(size);
  const rows = readRows(withUsualMarks(lines.slice(end)), '012345678F?HM');
  const { width, height } = size ?? { width: rows[0].length, height: rows.length };
  if (rows.length !== height || rows[0].length !== width)
    fail({ code: 'position-size', width, height, columns: rows[0].length, rows: rows.length });
  const seen = rows.map((row) => row.replace(/[HM]/g, '?'));
  if (mines === undefined) return fail({ code: 'no-size-line', rows: seen });
  checkBoardSize({ width, height, mines });

  const position: MinesPosition = { game: 'mines', width, height, mines, rows: seen };
  const cells = rows.join('');
  const layout = new Uint8Array(cells.length).map((_, cell) => Number('FM?'.includes(cells[cell])));
  // Flags can be wrong, so they must also agree with every number.
  const agrees = (count: number, cell: number) => cells[cell] > '8' || Number(cells[cell]) === count;
  const complete = mineCount(layout) === mines && countAround(position, layout).every(agrees);
  return complete ? { position, board: { width, height, layout } } : { position };
}

/** Rules out two lookalikes: a text board under a size and a line of dashes, and an MBF in hexadecimal with `0x`. */
function isPosition(lines: readonly NumberedLine[], hasHeading: boolean): boolean {
  const rows = findRows(lines);
  const boardRows = lines.map(({ text }) => normaliseRow(text)).filter((row) => /^[*.S]+$/.test(row));
  if (boardRows.length > 0 && !rows.some((row) => /[\d?]/.test(row))) return false;
  if (hasHeading) return true;
  if (boardRows.some((row) => /[*S]/.test(row))) return false;
  const isDivider = (row: string) =>
    /^[-_#]+$/.test(row) && rows.every((other) => other.length !== row.length || !/\d/.test(other));
  const cellRows = rows.some((row) => /\d/.test(row)) ? rows.filter((row) => !isDivider(row)) : rows;
  return (
    cellRows.some((row) => COVERED_MARK.test(row)) &&
    !lines.some(({ text }) => /^(0x\w\w[\s,]*){2}/i.test(text))
  );
}

function findSizeLine(lines: readonly NumberedLine[]): Heading | undefined {
  const at = lines.findIndex(({ text }) => SIZE_LINE.test(text));
  if (at < 0) return undefined;
  const [, width, height, mines] = SIZE_LINE.exec(lines[at].text) ?? [];
  const size = { width: Number(width), height: Number(height) };
  // Where x is a covered cell, 1x2x1 can be a row.
  const isAsWide = (row?: string) => row?.length === normaliseRow(lines[at].text).length;
  const [above, below] = [findRows(lines.slice(0, at)).at(-1), findRows(lines.slice(at + 1))];
  const fits = size.width === below[0]?.length && size.height === below.length;
  const isRow =
    (isAsWide(above) && /[\dXF!]/.test(above ?? '')) ||
    (!fits && below.every(isAsWide) && below.some((row) => row.includes('X')));
  return isRow ? undefined : { end: at + 1, size, mines: mines === undefined ? undefined : Number(mines) };
}

function findTwoLineHeading(lines: readonly NumberedLine[]): Heading | undefined {
  const at = lines.findIndex(({ text }) => /^\d/.test(text));
  const [, height, width] = /^(\d{1,9})\s+(\d{1,9})$/.exec(lines[at]?.text ?? '') ?? [];
  const mines = COUNT_LINE.exec(lines[at + 1]?.text ?? '')?.[1];
  if (!width || !mines) return undefined;
  return { end: at + 2, size: { width: Number(width), height: Number(height) }, mines: Number(mines) };
}

function findCountLine(lines: readonly NumberedLine[]): Heading | undefined {
  const named = lines.findIndex(({ text }) => NAMED_COUNT.test(text));
  const at = lines.findIndex(({ text }) => COUNT_LINE.test(text) || ROW.test(normaliseRow(text)));
  if (named >= 0) return { end: named < at ? named + 1 : 0, mines: Number(/\d+/.exec(lines[named].text)) };
  const count = COUNT_LINE.exec(lines[at].text)?.[1];
  const next = lines.at(at + 1)?.text;
  if (!count || !next) return undefined;
  // A number that is written like the row under it is a row too.
  const isRow = count.length === normaliseRow(next).length && !/\S[\s,;]+[^\s,;]/.test(next);
  return isRow ? undefined : { end: at + 1, mines: Number(count) };
}

/** Rewrites other marks as a `.mine` has them. Beside a mark for covered cells, a dot can only be a 0. */
function withUsualMarks(lines: readonly NumberedLine[]): NumberedLine[] {
  const cells = findRows(lines).join('');
  const isUsual = /[?HM]/.test(cells);
  const [covered, second] = isUsual ? [] : OTHER_COVERED.filter((mark) => cells.includes(mark));
  if (second) fail({ code: 'two-covered-marks', first: covered.toLowerCase(), second: second.toLowerCase() });
  const usual: Record<string, string> = {
    '!': 'F',
    '🚩': 'F',
    ...(covered && { [covered]: 'H' }),
    ...((isUsual || covered) && { '.': '0' }),
  };
  return lines.map(({ number, text }) => {
    const row = normaliseRow(text);
    const rewritten = row.replace(/\D/gu, (mark) => usual[mark] ?? mark);
    return { number, text: /^(#|\/\/)+\p{L}{2}/u.test(row) && !ROW.test(row) ? text : rewritten };
  });
}

/** Completes rows that came without a mine count. Throws a `PetakError` if no board of their size can have this one. */
export function withMineCount(rows: readonly string[], mines: number): MinesPosition {
  const size = { width: rows[0].length, height: rows.length, mines };
  checkBoardSize(size);
  return { game: 'mines', ...size, rows };
}
