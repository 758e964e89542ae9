import { type Cell, cellAt, clamp } from '../../../core/grid.ts';
import type { MinesPosition } from '../position.ts';
import { type Analysis, analyse } from '../solver/analyse.ts';

/** The analysis of a position, or of a rectangle cut from it. Cells are given in the whole board's coordinates. */
export class AnalysisWindow {
  readonly position: MinesPosition;
  readonly analysis: Analysis;
  readonly #left: number;
  readonly #top: number;

  constructor(position: MinesPosition, analysis: Analysis, [left, top]: Cell = [0, 0]) {
    this.position = position;
    this.analysis = analysis;
    this.#left = left;
    this.#top = top;
  }

  /** A cell of the board as an index into the analysis. */
  toIndex([x, y]: Cell): number {
    return (y - this.#top) * this.position.width + x - this.#left;
  }

  cellAt(index: number): Cell {
    const [x, y] = cellAt(this.position, index);
    return [x + this.#left, y + this.#top];
  }

  riskAt(cell: Cell): number {
    return this.analysis.probability[this.toIndex(cell)];
  }

  /**
   * The chance that all these cells are mines, by the chain rule: each is analysed with the earlier ones as craters.
   */
  chanceOfMines(cells: readonly Cell[]): number {
    const rows = [...this.position.rows];
    let chance = 1;
    let analysis: Analysis | undefined = this.analysis;
    for (const cell of cells) {
      if (this.riskAt(cell) === 1) continue;
      analysis ??= analyse({ ...this.position, rows }, NEARBY_WORK);
      chance *= analysis.probability[this.toIndex(cell)];
      // An estimate may call a cell possible that is not, and a crater there would fit no layout.
      if (chance === 0 || !analysis.exact) break;
      const [x, y] = cellAt(this.position, this.toIndex(cell));
      rows[y] = `${rows[y].slice(0, x)}#${rows[y].slice(x + 1)}`;
      analysis = undefined;
    }
    return chance;
  }
}

/** Numbers up to this many cells from a move count as nearby. */
export const NEAR = 6;
/** The covered margin around them, wide enough that the mine count decides nothing. */
const FAR = 20;
export const NEARBY_WORK = 10_000_000;

/**
 * Analyses only the numbers near a cell, at a cost that does not grow with the board. Its proofs hold on the whole
 * board; its chances are estimates.
 */
export function analyseNear(position: MinesPosition, [x, y]: Cell): AnalysisWindow {
  if (Math.max(position.width, position.height) <= 2 * FAR + 1)
    return new AnalysisWindow(position, analyse(position, NEARBY_WORK));
  const [left, top] = [Math.max(0, x - FAR), Math.max(0, y - FAR)];
  const width = Math.min(position.width, x + FAR + 1) - left;
  const from = Math.max(0, x - NEAR);
  const rows = position.rows.slice(top, y + FAR + 1).map((row, at) => {
    const near = Math.abs(top + at - y) <= NEAR ? row.slice(from, x + NEAR + 1) : '';
    return ('?'.repeat(from - left) + near).padEnd(width, '?');
  });
  const cells = width * rows.length;
  const span = (middle: number, side: number) =>
    Math.min(side, middle + NEAR + 2) - Math.max(0, middle - NEAR - 1);
  const touched = span(x, position.width) * span(y, position.height);
  // However many mines the touched cells hold, the margin has room for the rest.
  const mines = clamp(
    Math.round((cells * position.mines) / (position.width * position.height)),
    touched,
    cells - touched,
  );
  const cropped = { ...position, width, height: rows.length, mines, rows };
  return new AnalysisWindow(cropped, analyse(cropped, NEARBY_WORK), [left, top]);
}
