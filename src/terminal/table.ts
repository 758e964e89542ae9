const GAP = '  ';

/** The widths that line up the columns of these rows. */
function columnWidths(rows: readonly (readonly string[])[]): number[] {
  return (rows.at(0) ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column].length), 0),
  );
}

/** One row of a table. The columns from `numbersFrom` on are set flush right, up to the last that has a width. */
export function formatRow(row: readonly string[], widths: readonly number[], numbersFrom = Infinity): string {
  return row
    .map((text, column) => text[column < numbersFrom ? 'padEnd' : 'padStart'](widths.at(column) ?? 0))
    .join(GAP)
    .trimEnd();
}

/** A table as several that each fit `width`, all with its first column. */
export function splitTable(rows: readonly (readonly string[])[], width: number): string[][][] {
  const [first, ...widths] = columnWidths(rows);
  const starts: number[] = [];
  let used = Infinity;
  widths.forEach((columnWidth, at) => {
    used += GAP.length + columnWidth;
    if (at > 0 && used <= width) return;
    starts.push(at);
    used = first + GAP.length + columnWidth;
  });
  return starts.map((start, at) =>
    rows.map(([name, ...cells]) => [name, ...cells.slice(start, starts[at + 1])]),
  );
}

export function formatTable(rows: readonly (readonly string[])[], numbersFrom?: number): string[] {
  const widths = columnWidths(rows);
  return rows.map((row) => formatRow(row, widths, numbersFrom));
}
