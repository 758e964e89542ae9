import { neighbours } from '../../../core/grid.ts';
import type { Openings } from '../bbbv.ts';
import { countAround } from '../layout.ts';
import type { Board } from '../settings.ts';

/** A tournament tree: finds the first highest score in logarithmic time, so a large board needs no rescans. */
class TournamentTree {
  readonly #leaves: number;
  readonly #tree: Int8Array;

  constructor(places: number) {
    this.#leaves = 2 ** Math.ceil(Math.log2(places));
    this.#tree = new Int8Array(2 * this.#leaves).fill(-1);
  }

  set(place: number, score: number): void {
    const tree = this.#tree;
    let best = score;
    for (let node = this.#leaves + place; node > 0 && tree[node] !== best; node >>= 1) {
      tree[node] = best;
      best = Math.max(best, tree[node ^ 1]);
    }
  }

  /** The first place with the highest score, or undefined if every score is negative. */
  first(): number | undefined {
    const tree = this.#tree;
    if (tree[1] < 0) return undefined;
    let node = 1;
    while (node < this.#leaves) node = tree[2 * node] === tree[node] ? 2 * node : 2 * node + 1;
    return node - this.#leaves;
  }
}

/**
 * ZiNi: clears the board knowing its mines, always chording where that saves the most clicks, and counts the clicks.
 * Ties go to the first cell column by column, as in the programs that players compare with.
 */
export function countZini(
  board: Board,
  { counts, openings, lone }: Openings,
  style: 'greedy' | 'human',
): number {
  const { width, height, layout } = board;
  const cellAtPlace = (place: number) => (place % height) * width + Math.floor(place / height);
  /** An open cell, or a flagged mine. */
  const done = new Uint8Array(layout.length);
  const openingByCell = new Int32Array(layout.length);
  const ranking = new TournamentTree(layout.length);
  // The 3BV that a chord would clear, less its flags, itself, and the click that opens the cell.
  const gains = Int8Array.from(countAround(board, lone)).map((near, cell) => near - counts[cell] - 2);
  let clicks = 0;

  function gain(cell: number, amount: number): void {
    gains[cell] += amount;
    if (layout[cell] || (style === 'human' && !done[cell])) return;
    ranking.set((cell % width) * height + Math.floor(cell / width), Math.max(-1, gains[cell]));
  }

  function open(cell: number): void {
    if (done[cell]) return;
    for (const other of counts[cell] === 0 ? openings[openingByCell[cell]] : [cell]) {
      const wasClosed = 1 - done[other];
      done[other] = 1;
      gain(other, wasClosed - Number(counts[cell] === 0) - lone[cell]);
    }
    if (lone[cell]) for (const other of neighbours(board, cell)) gain(other, -1);
  }

  function click(cell: number): void {
    clicks += 1 - done[cell];
    open(cell);
  }

  function chord(cell: number): void {
    click(cell);
    for (const other of neighbours(board, cell)) {
      if (!layout[other]) {
        open(other);
      } else if (!done[other]) {
        done[other] = 1;
        clicks++;
        for (const near of neighbours(board, other)) gain(near, 1);
      }
    }
    clicks++;
  }

  for (const [index, opening] of openings.entries()) {
    for (const cell of opening) {
      openingByCell[cell] = index;
      gains[cell]++;
    }
  }
  if (style === 'human') for (const [zero] of openings) click(zero);
  else for (let cell = 0; cell < layout.length; cell++) gain(cell, 0);

  for (let place = 0; place < layout.length; ) {
    const cell = cellAtPlace(place);
    if (done[cell] || !(lone[cell] || counts[cell] === 0)) {
      place++;
      continue;
    }
    const best = ranking.first();
    if (best === undefined) click(cell);
    else chord(cellAtPlace(best));
  }
  return clicks;
}
