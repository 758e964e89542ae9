import { type Cell, neighbours, type Size } from '../../../core/grid.ts';
import { countBbbv, findOpenings } from '../bbbv.ts';
import { mineCells } from '../layout.ts';
import type { Board, BoardSize } from '../settings.ts';
import { countZini } from './zini.ts';

/** How much work a board is, whoever plays it. */
export interface BoardStatistics extends BoardSize {
  /** 3BV: the fewest left clicks that clear the board. */
  readonly bbbv: number;
  readonly openings: number;
  /** Connected groups of numbers that touch no opening. */
  readonly islands: number;
  /** A greedy estimate of the fewest clicks with flags and chords. */
  readonly zini: number;
  /** Human ZiNi: the same, but openings come first, and only open cells are chorded. */
  readonly hzini: number;
  /** The board's start cell, if it has one. */
  readonly firstClick?: Cell;
  /** Sorted by y then x. */
  readonly mineCells: readonly Cell[];
}

export function boardStatistics(board: Board): BoardStatistics {
  const { width, height, layout, start } = board;
  const found = findOpenings(board, layout);
  const cells = mineCells(board, layout);
  return {
    width,
    height,
    mines: cells.length,
    bbbv: countBbbv(found, () => false).bbbv,
    openings: found.openings.length,
    islands: countIslands(board, found.lone),
    zini: countZini(board, found, 'greedy'),
    hzini: countZini(board, found, 'human'),
    ...(start && { firstClick: start }),
    mineCells: cells,
  };
}

function countIslands(size: Size, lone: Uint8Array): number {
  const left = lone.slice();
  let islands = 0;
  for (let first = left.indexOf(1); first >= 0; first = left.indexOf(1, first)) {
    islands++;
    left[first] = 0;
    const stack = [first];
    for (let cell = stack.pop(); cell !== undefined; cell = stack.pop()) {
      for (const other of neighbours(size, cell)) {
        if (left[other]) stack.push(other);
        left[other] = 0;
      }
    }
  }
  return islands;
}
