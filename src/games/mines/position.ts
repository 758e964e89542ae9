import type { Position } from '../../core/game.ts';
import type { FirstClick } from './layout.ts';

/** What a player sees of a field of mines. Minefield's positions have this shape too. */
export interface FieldPosition extends Position {
  /** All the mines that were laid, craters included. */
  readonly mines: number;
  /** `rows[y][x]`: `?` covered, `F` flagged, `0`-`8` open, `#` a crater. */
  readonly rows: readonly string[];
}

export interface MinesPosition extends FieldPosition {
  readonly game: 'mines';
  /** Matters only before the first click. `safe` if absent. */
  readonly firstClick?: FirstClick;
}

/** The character codes of `rows`. An open cell is `ZERO` plus its number. */
export const COVERED = 63;
export const FLAG = 70;
export const CRATER = 35;
export const ZERO = 48;

export function isOpen(code: number): boolean {
  return code >= ZERO && code <= ZERO + 8;
}

/** How many cells show one of these marks. It stops counting once past `limit`. */
function countMarks(rows: readonly string[], marks: string, limit = Infinity): number {
  let count = 0;
  for (let y = 0; y < rows.length && count <= limit; y++) {
    for (const mark of marks) {
      for (let x = rows[y].indexOf(mark); x >= 0; x = rows[y].indexOf(mark, x + 1)) count++;
    }
  }
  return count;
}

/** Mines less flags and craters: the counter that a player watches. A won Minesweeper board has none left. */
export function minesLeft({ game, mines, rows }: FieldPosition): number {
  const isWon = game === 'mines' && countMarks(rows, '?F', mines) === mines;
  return isWon ? 0 : mines - countMarks(rows, 'F#');
}
