import { fail } from '../../../core/error.ts';
import type { NumberedLine } from '../../../core/text-file.ts';
import { countAround, mineCount } from '../layout.ts';
import type { MinesPosition } from '../position.ts';
import { type Board, checkBoardSize } from '../settings.ts';
import { readRows } from './text-grid.ts';

const SIZE_LINE = /^["']?(\d{1,9}) ?[x×] ?(\d{1,9}) ?[x×/] ?(\d{1,9})["',;\s]*$/i;

/**
 * Reads JSMinesweeper's `.mine`, a superset of Petak's text position: `WxHxB`, then the rows. Also returns a board if
 * the flags and marked mines account for every mine. Undefined if there is no size line.
 */
export function parseMineFile(
  lines: readonly NumberedLine[],
): { position: MinesPosition; board?: Board } | undefined {
  const first = lines.findIndex(({ text }) => SIZE_LINE.test(text));
  if (first < 0) return undefined;
  const [width, height, mines] = (SIZE_LINE.exec(lines[first].text) ?? []).slice(1).map(Number);
  checkBoardSize({ width, height, mines });
  const rows = readRows(lines.slice(first + 1), '012345678F?HM');
  if (rows.length !== height || rows[0].length !== width)
    fail({ code: 'position-size', width, height, columns: rows[0].length, rows: rows.length });

  const seen = rows.map((row) => row.replace(/[HM]/g, '?'));
  const position: MinesPosition = { game: 'mines', width, height, mines, rows: seen };
  const cells = rows.join('');
  const layout = new Uint8Array(cells.length).map((_, cell) => Number('FM?'.includes(cells[cell])));
  // Flags can be wrong, so they must also agree with every number.
  const agrees = (count: number, cell: number) => cells[cell] > '8' || Number(cells[cell]) === count;
  const complete = mineCount(layout) === mines && countAround(position, layout).every(agrees);
  return { position, ...(complete && { board: { width, height, layout } }) };
}
