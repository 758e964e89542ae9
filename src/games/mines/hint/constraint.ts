import { type Cell, cellAt, cellIndex, neighbours } from '../../../core/grid.ts';
import { countShowing } from '../cells.ts';
import { CRATER, type FieldPosition, isOpen, ZERO } from '../position.ts';
import type { Deduction } from './types.ts';

/** What a clue says once the known mines are taken off: `cells` hold `need` mines. Cells are unpadded indices. */
export interface Constraint {
  readonly clue: Cell;
  /** The number that it shows. */
  readonly number: number;
  readonly need: number;
  readonly cells: readonly number[];
}

/** The constraint of each clue of a deduction, in the same order. */
export function constraints(
  position: FieldPosition,
  { clues, known }: Pick<Deduction, 'clues' | 'known'>,
): Constraint[] {
  const mines = new Set(known.map((cell) => cellIndex(position, cell)));
  const code = ([x, y]: Cell) => position.rows[y].charCodeAt(x);
  return clues.map((clue) => {
    const number = code(clue) - ZERO;
    const unopened = neighbours(position, cellIndex(position, clue)).filter(
      (cell) => !isOpen(code(cellAt(position, cell))),
    );
    const cells = unopened.filter((cell) => !mines.has(cell) && code(cellAt(position, cell)) !== CRATER);
    return { clue, number, need: number - (unopened.length - cells.length), cells };
  });
}

export function sharedCells(a: Pick<Constraint, 'cells'>, b: Pick<Constraint, 'cells'>): number[] {
  return a.cells.filter((cell) => b.cells.includes(cell));
}

/** The total, less craters and the mines that a proof has found. */
export function minesToFind(position: FieldPosition, known: readonly Cell[]): number {
  return position.mines - known.length - countShowing(position, '#');
}
