import { toRows } from '../cells.ts';
import { countAround } from '../layout.ts';
import type { MinesPosition } from '../position.ts';
import { checkBoardSize } from '../settings.ts';
import { damaged, truncated } from './problems.ts';

const FORMAT = 'JSMinesweeper';
const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';
/** The symbol that owns each digit. `H` and `I` are covered, `F` and `O` flagged. */
const SYMBOLS = '000000000011111112222233333444455566678IIIIHHHHHHHHHHFFFFFFFFO';

/** Reads the position in a link of JSMinesweeper, `?analysis=CODE`. Undefined if there is none. */
export function parseAnalysisLink(line: string): MinesPosition | undefined {
  const code = /(?:^|[?&;\s"'])analysis=([a-z\d]*)/i.exec(line)?.[1];
  if (code === undefined) return undefined;
  if (code.length < 8) truncated(FORMAT);
  const digits = Array.from(code, (digit) => DIGITS.indexOf(digit));
  const number = (from: number, to: number) =>
    digits.slice(from, to).reduce((sum, digit) => sum * 62 + digit);
  const size = { width: number(0, 2), height: number(2, 4), mines: number(4, 8) };
  checkBoardSize(size);
  const cells = expandRuns(digits.slice(8), size.width * size.height);

  // Each number is stored less the mines that are known around it.
  const known = countAround(
    size,
    Uint8Array.from(cells, (symbol) => Number('FI'.includes(symbol))),
  );
  const marks = Array.from(cells, (symbol, cell) => {
    if (symbol > '8') return 'FO'.includes(symbol) ? 'F' : '?';
    const count = Number(symbol) + known[cell];
    return count > 8 ? damaged(FORMAT, 'character') : count;
  });

  return { game: 'mines', ...size, rows: toRows(size, marks) };
}

/** Neighbouring digits of one symbol spell its run's length, in the base of how many digits the symbol owns. */
function expandRuns(digits: readonly number[], total: number): string {
  let cells = '';
  for (let at = 0; at < digits.length; ) {
    const symbol = SYMBOLS[digits[at]];
    const zero = SYMBOLS.indexOf(symbol);
    const base = SYMBOLS.lastIndexOf(symbol) + 1 - zero;
    let length = 0;
    for (; SYMBOLS[digits[at]] === symbol; at++)
      length = base === 1 ? length + 1 : length * base + digits[at] - zero;
    if (cells.length + length > total) damaged(FORMAT, 'extra-data');
    cells += symbol.repeat(length);
  }
  return cells.length < total ? truncated(FORMAT) : cells;
}
