import { fromBase64, toBase64 } from '../../core/base64.ts';
import { fail } from '../../core/error.ts';
import { type Cell, cellAt, cellIndex, contains, neighbours, type Size } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';

/** Where the mines are: a byte for each cell, row by row, 1 for a mine. */
export type Layout = Uint8Array;

export const FIRST_CLICKS = ['opening', 'safe', 'any'] as const;
export type FirstClick = (typeof FIRST_CLICKS)[number];

export type LayoutProblem = { code: 'bad-layout' };

/** The cells that the first click keeps free of mines, in rising order. */
export function clearedBy(board: Size & { mines: number }, rule: FirstClick, cell: number): number[] {
  if (rule === 'any') return [];
  const opening = [cell, ...neighbours(board, cell)].sort((a, b) => a - b);
  const hasRoom = board.width * board.height - opening.length >= board.mines;
  return rule === 'opening' && hasRoom ? opening : [cell];
}

/** Lays mines outside `clear` (in rising order), every such layout being equally likely. */
export function layMines(cells: number, mines: number, clear: readonly number[], random: Random): Layout {
  const room = cells - clear.length;
  // Floyd's sampling needs one draw for each pick, so on a crowded board pick the safe cells instead.
  const picked = mines * 2 > room ? 0 : 1;
  const picks = picked ? mines : room - mines;
  const layout = new Uint8Array(cells).fill(1 - picked, 0, room);
  for (let last = room - picks; last < room; last++) {
    const cell = random.below(last + 1);
    layout[layout[cell] === picked ? last : cell] = picked;
  }
  for (const cell of clear) {
    layout.copyWithin(cell + 1, cell);
    layout[cell] = 0;
  }
  return layout;
}

/** For every cell, the mines in its 3×3 block. For a safe cell that is the number it shows. */
export function countAround({ width, height }: Size, layout: Layout): Uint8Array {
  const counts = new Uint8Array(layout.length);
  for (let y = 0, cell = 0; y < height; y++) {
    const up = y > 0 ? 1 : 0;
    const down = y < height - 1 ? 1 : 0;
    const column = (at: number) => layout[at] + (up && layout[at - width]) + (down && layout[at + width]);
    let left = 0;
    let middle = column(cell);
    for (let x = 0; x < width; x++, cell++) {
      const right = x < width - 1 ? column(cell + 1) : 0;
      counts[cell] = left + middle + right;
      left = middle;
      middle = right;
    }
  }
  return counts;
}

export function mineCount(layout: Layout): number {
  let mines = 0;
  for (let cell = 0; cell < layout.length; cell++) mines += layout[cell];
  return mines;
}

/** The mines, sorted by y then x. */
export function mineCells(size: Size, layout: Layout): Cell[] {
  const cells: Cell[] = [];
  for (let cell = layout.indexOf(1); cell >= 0; cell = layout.indexOf(1, cell + 1))
    cells.push(cellAt(size, cell));
  return cells;
}

/** Unpacks a bitmap: a bit for each cell, most significant first, rows not padded. */
export function fromBitmap(bytes: ArrayLike<number>, cells: number): Layout {
  const layout = new Uint8Array(cells);
  for (let cell = 0; cell < cells; cell++) layout[cell] = (bytes[cell >> 3] >> (7 - (cell & 7))) & 1;
  return layout;
}

export function toBitmap(layout: Layout): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(layout.length / 8));
  for (let cell = 0; cell < layout.length; cell++) bytes[cell >> 3] |= layout[cell] << (7 - (cell & 7));
  return bytes;
}

/** A layout as records and links hold it: its bitmap in base64. */
export function encodeLayout(layout: Layout): string {
  return toBase64(toBitmap(layout));
}

/** The inverse of `mineCells`. */
export function toLayout(size: Size, cells: readonly Cell[]): Layout {
  const layout = new Uint8Array(size.width * size.height);
  for (const cell of cells) {
    if (!contains(size, ...cell)) fail({ code: 'bad-layout' });
    layout[cellIndex(size, cell)] = 1;
  }
  return layout;
}

export function encodeMineCells(size: Size, cells: readonly Cell[]): string {
  return encodeLayout(toLayout(size, cells));
}

export function decodeLayout(text: string, board: Size & { mines: number }): Layout {
  const cells = board.width * board.height;
  const bytes = fromBase64(text);
  if (bytes?.length !== Math.ceil(cells / 8)) fail({ code: 'bad-layout' });
  const layout = fromBitmap(bytes, cells);
  if (mineCount(layout) !== board.mines) fail({ code: 'bad-layout' });
  return layout;
}
