import { clamp, contains, type Point, type Size } from '../../core/grid.ts';
import type { CellBlock } from './cell-block.ts';

/** The room for the rulers, in CSS pixels. */
export const RULER = 22;
/** The smallest size that a fingertip hits reliably. */
const TOUCH_CELL = 44;
const LARGEST_CELL = 88;
const LARGEST_FIT = 64;
/** Smaller cells would put too many on screen to paint in one frame. */
const SMALLEST_CELL = 16;
const MOST_CELLS_TO_FIT = 5000;

export interface GridShape extends Size {
  /** Whether row 0 is at the bottom. */
  readonly upward: boolean;
}

interface Display {
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  /** Whether it is pointed at with fingers. */
  readonly coarse: boolean;
}

/** A size of cell in CSS pixels, the whole board, or whichever suits the screen. */
export type Zoom = number | 'fit' | 'auto';

/** What lies around the board: rulers and a margin, only the margin for the scroll marks, or nothing, as in a picture. */
export type Surround = 'rulers' | 'margin' | 'none';

/** Which part of a board is on screen, and how large. All lengths are CSS pixels. */
export class Camera {
  readonly board: GridShape;
  zoom: Zoom;
  cell = 32;
  /** Where the board's top left corner is. */
  left = 0;
  top = 0;
  /** The part of the canvas that the rulers leave. */
  view = { left: 0, top: 0, width: 0, height: 0 };
  ratio = 1;
  readonly surround: Surround;
  /** Whether `auto` shows the whole board however small its cells, and a zoom is not remembered. */
  readonly opensWhole: boolean;
  /** The size of cell for `auto`, if the board is too large to show whole on this screen. */
  #scrollingCell: number | undefined;

  constructor(board: GridShape, zoom: Zoom, surround: Surround, opensWhole = false) {
    this.board = board;
    this.zoom = zoom;
    this.surround = surround;
    this.opensWhole = opensWhole;
  }

  /** Whether some of the board is out of view. */
  get overflows(): boolean {
    return (
      this.cell * this.board.width > this.view.width + 1 ||
      this.cell * this.board.height > this.view.height + 1
    );
  }

  /** Whether the board is too large to play whole on this screen. */
  get isLarge(): boolean {
    return this.#scrollingCell !== undefined;
  }

  /** The cells that are wholly or partly in view. */
  get visible(): CellBlock {
    const { board, view, cell } = this;
    const span = (from: number, length: number, cells: number) => [
      Math.max(0, Math.floor(from / cell)),
      Math.min(cells - 1, Math.floor((from + length) / cell)),
    ];
    const [left, right] = span(view.left - this.left, view.width, board.width);
    const rows = span(view.top - this.top, view.height, board.height).map((row) => this.flip(row));
    return { left, right, low: Math.min(...rows), high: Math.max(...rows) };
  }

  resize({ width, height }: Size, { ratio, coarse }: Display): void {
    const margin = this.surround === 'none' ? 0 : RULER / 3;
    const ruler = this.surround === 'rulers' ? RULER : margin;
    this.view = {
      left: ruler,
      top: this.board.upward ? margin : ruler,
      width: Math.max(1, width - ruler - margin),
      height: Math.max(1, height - ruler - margin),
    };
    this.ratio = ratio;
    // Height is scarcer on a phone, so cells may shrink further for it: Minefield should show whole.
    const [narrowest, shortest, comfortable] = coarse ? [24, 20, TOUCH_CELL] : [18, 18, 28];
    const fits =
      this.view.width >= narrowest * this.board.width && this.view.height >= shortest * this.board.height;
    this.#scrollingCell = fits || this.opensWhole ? undefined : comfortable;
    this.zoomTo(this.zoom, { x: this.view.left, y: this.view.top });
  }

  /** Zooms, keeping the board still under `anchor`. */
  zoomTo(zoom: Zoom, anchor = this.#centre()): void {
    const { board, view, ratio } = this;
    const fit = Math.min(
      view.width / board.width,
      view.height / board.height,
      this.surround === 'none' ? Infinity : LARGEST_FIT,
    );
    const smallest =
      board.width * board.height <= MOST_CELLS_TO_FIT ? Math.min(fit, SMALLEST_CELL) : SMALLEST_CELL;
    const wanted = zoom === 'fit' ? fit : zoom === 'auto' ? (this.#scrollingCell ?? fit) : zoom;
    const cell = clamp(wanted, smallest, Math.max(fit, LARGEST_CELL));
    this.zoom = typeof zoom === 'number' ? cell : zoom;
    // Whole device pixels keep every edge crisp. Only a fit may round down, so 44 px stays at least 44.
    const snapped = Math.max(1, (cell === fit ? Math.floor : Math.ceil)(cell * ratio)) / ratio;
    const scale = snapped / this.cell;
    this.cell = snapped;
    this.panBy((anchor.x - this.left) * (1 - scale), (anchor.y - this.top) * (1 - scale));
  }

  panBy(dx: number, dy: number): void {
    const { board, view, cell } = this;
    const place = (wanted: number, start: number, room: number, length: number) =>
      length <= room ? start + (room - length) / 2 : clamp(wanted, start + room - length, start);
    this.left = place(this.left + dx, view.left, view.width, cell * board.width);
    this.top = place(this.top + dy, view.top, view.height, cell * board.height);
  }

  /** Pans just enough to show a cell with `margin` cells around it. */
  show({ x, y }: Point, margin: number): void {
    const { view, cell } = this;
    const shift = (at: number, start: number, room: number) => {
      const gap = Math.min(margin * cell, (room - cell) / 2);
      return clamp(at, start + gap, start + room - cell - gap) - at;
    };
    this.panBy(
      shift(this.left + x * cell, view.left, view.width),
      shift(this.top + this.flip(y) * cell, view.top, view.height),
    );
  }

  /** Pans to show as many of the cells as fit, earlier ones first. If all are in view, nothing moves. */
  showAll(cells: readonly Point[]): void {
    if (cells.every((cell) => this.#isInView(cell))) return;
    // The second pass gives up the margin where that brings more of the cells in.
    for (const margin of [1, 0]) for (const cell of cells.toReversed()) this.show(cell, margin);
  }

  /** Turns a row of the game into a row on screen, and back. */
  flip(y: number): number {
    return this.board.upward ? this.board.height - 1 - y : y;
  }

  /** A point of the canvas in cell widths from the board's top left corner. */
  toCells({ x, y }: Point): Point {
    return { x: (x - this.left) / this.cell, y: (y - this.top) / this.cell };
  }

  /** The cell under a point of the canvas, if any. */
  cellAt({ x, y }: Point): Point | undefined {
    const { board, view, cell } = this;
    const column = Math.floor((x - this.left) / cell);
    const row = Math.floor((y - this.top) / cell);
    const inView =
      x >= view.left && x < view.left + view.width && y >= view.top && y < view.top + view.height;
    return inView && contains(board, column, row) ? { x: column, y: this.flip(row) } : undefined;
  }

  #isInView({ x, y }: Point): boolean {
    const { view, cell } = this;
    const fits = (offset: number, room: number) => offset > -1 && offset + cell < room + 1;
    return (
      fits(this.left + x * cell - view.left, view.width) &&
      fits(this.top + this.flip(y) * cell - view.top, view.height)
    );
  }

  #centre(): Point {
    return { x: this.view.left + this.view.width / 2, y: this.view.top + this.view.height / 2 };
  }
}
