import type { Size } from '../../core/grid.ts';
import type { Sprite, SpriteSheet } from './sprites.ts';

/**
 * A screenful of cells that is kept from frame to frame, so that a click or a pan draws only the cells that are
 * new. It wraps around at its edges, so a pan need not shift the cells that it already has.
 */
export class CellCache implements Size {
  readonly width: number;
  readonly height: number;
  readonly sprites: SpriteSheet;
  readonly #canvas = document.createElement('canvas');
  readonly #context: CanvasRenderingContext2D | null;
  readonly #grounds: (Sprite | undefined)[];
  readonly #faces: (Sprite | undefined)[];

  constructor({ width, height }: Size, sprites: SpriteSheet) {
    this.width = width;
    this.height = height;
    this.sprites = sprites;
    this.#canvas.width = width * sprites.size;
    this.#canvas.height = height * sprites.size;
    this.#context = this.#canvas.getContext('2d', { alpha: false });
    if (this.#context) this.#context.fillStyle = sprites.palette.well;
    this.#grounds = new Array(width * height).fill(undefined);
    this.#faces = new Array(width * height).fill(undefined);
  }

  /** Columns and rows are counted on the screen, from the board's top left. Returns whether the cell is new. */
  set(column: number, row: number, ground: Sprite, face: Sprite | undefined): boolean {
    const slot = (row % this.height) * this.width + (column % this.width);
    if (this.#grounds[slot] === ground && this.#faces[slot] === face) return false;
    this.#grounds[slot] = ground;
    this.#faces[slot] = face;
    const { size } = this.sprites;
    const [x, y] = [(column % this.width) * size, (row % this.height) * size];
    this.#context?.fillRect(x, y, size, size);
    this.#context?.drawImage(this.sprites.get(ground), x, y);
    if (face) this.#context?.drawImage(this.sprites.get(face), x, y);
    return true;
  }

  /** Copies a block of cells to a canvas on which the board's top left corner is at `left` and `top`. */
  copyTo(target: CanvasRenderingContext2D, left: number, top: number, columns: Range, rows: Range): void {
    const { size } = this.sprites;
    for (const [column, across] of splitAtWrap(columns, this.width)) {
      for (const [row, down] of splitAtWrap(rows, this.height)) {
        const [x, y] = [(column % this.width) * size, (row % this.height) * size];
        const area = [left + column * size, top + row * size, across * size, down * size] as const;
        target.drawImage(this.#canvas, x, y, across * size, down * size, ...area);
      }
    }
  }
}

type Range = readonly [first: number, count: number];

/** A span, cut in two where it wraps. */
function splitAtWrap([first, count]: Range, period: number): Range[] {
  const head = Math.min(count, period - (first % period));
  return head < count
    ? [
        [first, head],
        [first + head, count - head],
      ]
    : [[first, count]];
}
