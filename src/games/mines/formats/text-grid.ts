import { excerpt, fail } from '../../../core/error.ts';
import { checkSize } from '../../../core/grid.ts';
import type { NumberedLine } from '../../../core/text-file.ts';

export type TextGridProblem =
  | { code: 'no-rows'; allowed: string }
  | { code: 'bad-cell'; line: number; found: string; allowed: string }
  | { code: 'ragged-row'; line: number; cells: number; firstLine: number; width: number };

/**
 * A row's cells in upper case, without what people and spreadsheets put between them. NFKC undoes "…" for "...", and a
 * digit's emoji is that digit with two marks after it.
 */
export function normaliseRow(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s,;|"']|\ufe0f|\u20e3/g, '')
    .toUpperCase();
}

/** Whether a line is a title or a note: mostly other characters. A row with one typo must not count as prose. */
function isProse(cells: string, allowed: string): boolean {
  let known = 0;
  for (const cell of cells) known += Number(allowed.includes(cell));
  if (known < cells.length && /^(#|\/\/)/.test(cells) && /\p{L}{2}/u.test(cells)) return true;
  return cells.length > 2 && known * 2 < cells.length;
}

/** Reads equally long rows of the `allowed` characters. A title above them and a note below are skipped. */
export function readRows(lines: readonly NumberedLine[], allowed: string): string[] {
  const filled = lines
    .map(({ number, text }) => ({ number, cells: normaliseRow(text) }))
    .filter(({ cells }) => cells);
  const isRow = ({ cells }: { cells: string }) => !isProse(cells, allowed);
  const rows = filled.slice(filled.findIndex(isRow), filled.findLastIndex(isRow) + 1);
  const listed = [...allowed].join(' ');
  if (rows.length === 0) fail({ code: 'no-rows', allowed: listed });

  const width = rows[0].cells.length;
  checkSize({ width, height: rows.length });
  // A line as wide as the rows may be one of them, typed in other characters.
  const mistyped = filled.find(
    (line) =>
      line.cells.length === width && !isRow(line) && !/\p{L}{3}/u.test(line.cells.replace(/(.)\1+/g, '$1')),
  );
  for (const { number, cells } of mistyped ? [mistyped] : rows) {
    for (const cell of cells) {
      if (!allowed.includes(cell))
        fail({ code: 'bad-cell', line: number, found: excerpt(cell), allowed: listed });
    }
    if (cells.length !== width) {
      fail({ code: 'ragged-row', line: number, cells: cells.length, firstLine: rows[0].number, width });
    }
  }
  return rows.map(({ cells }) => cells);
}
