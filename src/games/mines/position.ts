import type { Outcome, Position } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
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

/** Whether a cell is still shut, with or without a flag. */
export function isCovered({ rows }: FieldPosition, { x, y }: Point): boolean {
  return rows[y][x] === '?' || rows[y][x] === 'F';
}

/** Mines less flags and craters: the counter that a player watches. A win has found them all. */
export function minesLeft({ mines, rows }: FieldPosition, outcome?: Outcome): number {
  if (outcome === 'won') return 0;
  let left = mines;
  for (const row of rows) {
    for (const mark of 'F#') {
      for (let x = row.indexOf(mark); x >= 0; x = row.indexOf(mark, x + 1)) left--;
    }
  }
  return left;
}
