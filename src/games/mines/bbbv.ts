import type { Size } from '../../core/grid.ts';
import { countAround, type Layout } from './layout.ts';

/** A board as the clicks that clear it: one for each opening, and one for each lone cell. */
export interface Openings {
  readonly counts: Uint8Array;
  /** Each opening's cells: a connected group of zeros with its rim. A rim cell can belong to two. */
  readonly openings: readonly (readonly number[])[];
  /** 1 for each lone cell: a safe number that touches no zero. */
  readonly lone: Uint8Array;
}

export function findOpenings(size: Size, layout: Layout): Openings {
  const { width, height } = size;
  const counts = countAround(size, layout);
  const openings: number[][] = [];
  // The number, from 1, of the last opening that reached each cell.
  const reached = new Int32Array(layout.length);
  for (let first = counts.indexOf(0); first >= 0; first = counts.indexOf(0, first + 1)) {
    if (reached[first]) continue;
    const opening = [first];
    reached[first] = openings.push(opening);
    for (let next = 0; next < opening.length; next++) {
      const cell = opening[next];
      if (counts[cell] > 0) continue;
      const x = cell % width;
      const y = (cell - x) / width;
      for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
        for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
          const other = row * width + column;
          if (reached[other] === openings.length) continue;
          reached[other] = openings.length;
          opening.push(other);
        }
      }
    }
  }
  return { counts, openings, lone: layout.map((mine, cell) => (mine || reached[cell] ? 0 : 1)) };
}

/** 3BV, the fewest left clicks that clear the board, and how much of it is done. */
export function countBbbv({ openings, lone }: Openings, isOpen: (cell: number) => boolean) {
  let bbbv = openings.length;
  let solvedBbbv = openings.filter((opening) => opening.every(isOpen)).length;
  for (let cell = 0; cell < lone.length; cell++) {
    bbbv += lone[cell];
    if (lone[cell] && isOpen(cell)) solvedBbbv++;
  }
  return { bbbv, solvedBbbv };
}

export function boardBbbv(board: Size & { readonly layout: Layout }): number {
  return countBbbv(findOpenings(board, board.layout), () => false).bbbv;
}
