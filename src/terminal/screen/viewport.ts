import { clamp, type Point, type Size, samePoint } from '../../core/grid.ts';
import type { Canvas } from './canvas.ts';
import { ACCENT, DIM, type Style } from './theme.ts';
import type { CellPainter, ScreenView } from './view.ts';

/** The cells that are in view along one direction, counted as the screen shows them: from the left, or the top. */
class Axis {
  first = 0;
  shown = 1;
  readonly cells: number;

  constructor(cells: number) {
    this.cells = cells;
  }

  scrollTo(first: number): void {
    this.first = clamp(Math.round(first), 0, this.cells - this.shown);
  }

  /** Scrolls as little as will show a cell with some of its surroundings. A far cell comes to the middle. */
  bringIn(cell: number): void {
    const margin = Math.min(3, (this.shown - 1) >> 1);
    const first = clamp(this.first, cell + margin + 1 - this.shown, cell - margin);
    this.scrollTo(Math.abs(first - this.first) > this.shown ? cell - (this.shown >> 1) : first);
  }

  /** Brings in the first cell, and all the others if they fit. */
  bringInAll(cells: readonly number[]): void {
    this.bringIn(cells[0]);
    const low = cells.reduce((a, b) => Math.min(a, b));
    const high = cells.reduce((a, b) => Math.max(a, b));
    if (high - low < this.shown) this.scrollTo(clamp(this.first, high + 1 - this.shown, low));
  }

  /** Where the scroll bar's thumb begins and ends on a track. Nowhere, if every cell is in view. */
  thumb(track: number): [from: number, to: number] {
    if (this.shown === this.cells) return [0, 0];
    const length = clamp(Math.round((track * this.shown) / this.cells), 1, Math.max(1, track - 1));
    const from = Math.round(((track - length) * this.first) / (this.cells - this.shown));
    return [from, from + length];
  }
}

export interface BoardStyle {
  readonly painter: CellPainter;
  readonly frame?: Style;
  /** The cell whose column and row stand out on the rulers. */
  readonly marked?: Point;
  readonly offscreenTarget?: Point;
}

/** A window onto a board, with rulers and scroll bars in its frame. Only the cells in view cost anything. */
export class Viewport {
  readonly #across: Axis;
  readonly #down: Axis;
  readonly #cellWidth: number;
  readonly #upward: boolean;
  /** Columns taken by the row numbers. */
  readonly #gutter: number;
  /** Where on the screen the first cell in view was drawn. */
  #origin: Point = { x: 0, y: 0 };
  #wanted: readonly Point[] | undefined;

  constructor({ width, height }: Size, { cellWidth, upward }: Pick<ScreenView, 'cellWidth' | 'upward'>) {
    this.#across = new Axis(width);
    this.#down = new Axis(height);
    this.#cellWidth = cellWidth;
    this.#upward = upward;
    this.#gutter = String(height - 1).length;
  }

  /** The room that all of the board would take. */
  get whole(): Size {
    return this.#roomFor(this.#across.cells, this.#down.cells);
  }

  get rowsInView(): number {
    return this.#down.shown;
  }

  /** Shows as much as fits in this room, and returns the room that it takes. */
  fit(room: Size): Size {
    const [across, down] = [this.#across, this.#down];
    across.shown = clamp(Math.floor((room.width - this.#gutter - 2) / this.#cellWidth), 1, across.cells);
    down.shown = clamp(room.height - 2, 1, down.cells);
    this.scrollBy({ x: 0, y: 0 });
    if (this.#wanted) {
      across.bringInAll(this.#wanted.map(({ x }) => x));
      down.bringInAll(this.#wanted.map(({ y }) => this.#flip(y)));
      this.#wanted = undefined;
    }
    return this.#roomFor(across.shown, down.shown);
  }

  /** Has a cell in view when the board is next drawn, and the others too if they fit. */
  bringIn(cell: Point, others: readonly Point[] = []): void {
    this.#wanted = [cell, ...others];
  }

  shows(cell: Point): boolean {
    return samePoint(cell, this.nearestInView(cell));
  }

  scrollBy({ x, y }: Point): void {
    this.#across.scrollTo(this.#across.first + x);
    this.#down.scrollTo(this.#down.first + y);
  }

  /** The cell that a move on the screen leads to. It stops at the edges. */
  step(from: Point, by: Point): Point {
    return {
      x: clamp(from.x + by.x, 0, this.#across.cells - 1),
      y: clamp(from.y + (this.#upward ? -by.y : by.y), 0, this.#down.cells - 1),
    };
  }

  /** The cell in view that is nearest to this one. */
  nearestInView({ x, y }: Point): Point {
    const within = ({ first, shown }: Axis, cell: number) => clamp(cell, first, first + shown - 1);
    return { x: within(this.#across, x), y: this.#flip(within(this.#down, this.#flip(y))) };
  }

  cellAt(place: Point): Point | undefined {
    const column = Math.floor((place.x - this.#origin.x) / this.#cellWidth);
    const row = place.y - this.#origin.y;
    if (column < 0 || column >= this.#across.shown || row < 0 || row >= this.#down.shown) return undefined;
    return { x: this.#across.first + column, y: this.#flip(this.#down.first + row) };
  }

  /** Scrolls to a place that was clicked, if it is on a scroll bar. */
  clickFrame(place: Point): void {
    const [x, y] = [place.x - this.#origin.x, place.y - this.#origin.y];
    const [width, height] = [this.#across.shown * this.#cellWidth, this.#down.shown];
    const jump = (axis: Axis, along: number, track: number) => {
      if (along >= 0 && along < track)
        axis.scrollTo(((axis.cells - axis.shown) * along) / Math.max(1, track - 1));
    };
    if (x === width) jump(this.#down, y, height);
    if (y === (this.#upward ? -1 : height)) jump(this.#across, x, width);
  }

  draw(canvas: Canvas, corner: Point, look: BoardStyle): void {
    this.#origin = { x: corner.x + this.#gutter + 1, y: corner.y + 1 };
    this.#drawFrame(canvas, look.frame ?? DIM);
    this.#drawRulers(canvas, look.marked);
    if (look.offscreenTarget) this.#drawOffscreenArrow(canvas, look.offscreenTarget);
    for (let row = 0; row < this.#down.shown; row++) {
      const y = this.#flip(this.#down.first + row);
      for (let column = 0; column < this.#across.shown; column++) {
        const { text, style } = look.painter(this.#across.first + column, y);
        canvas.put(this.#origin.x + column * this.#cellWidth, this.#origin.y + row, text, style);
      }
    }
  }

  #drawFrame(canvas: Canvas, style: Style): void {
    const { x, y } = this.#origin;
    const [width, height] = [this.#across.shown * this.#cellWidth, this.#down.shown];
    canvas.put(x - 1, y - 1, `╭${'─'.repeat(width)}╮`, style);
    canvas.put(x - 1, y + height, `╰${'─'.repeat(width)}╯`, style);
    const [left, right] = this.#across.thumb(width);
    canvas.put(x + left, this.#upward ? y - 1 : y + height, '━'.repeat(right - left), ACCENT);
    const [top, bottom] = this.#down.thumb(height);
    for (let row = 0; row < height; row++) {
      const onThumb = row >= top && row < bottom;
      canvas.put(x - 1, y + row, '│', style);
      canvas.put(x + width, y + row, onThumb ? '┃' : '│', onThumb ? ACCENT : style);
    }
  }

  #drawRulers(canvas: Canvas, marked: Point | undefined): void {
    const { x, y } = this.#origin;
    for (let row = 0; row < this.#down.shown; row++) {
      const number = this.#flip(this.#down.first + row);
      const label = String(number).padStart(this.#gutter);
      canvas.put(x - 1 - this.#gutter, y + row, label, number === marked?.y ? ACCENT : DIM);
    }
    const { first, shown, cells } = this.#across;
    const digits = String(cells - 1).length;
    const every = digits < this.#cellWidth ? 1 : digits < 3 ? 2 : 5;
    // A number ends over its column's digits, which stand in the second of a cell's columns.
    const start = (number: number) => (number - first) * this.#cellWidth + 2 - String(number).length;
    const end = (number: number) => start(number) + String(number).length;
    for (let number = first; number < first + shown; number++) {
      const isMarked = number === marked?.x;
      const crowds = marked && start(number) <= end(marked.x) && start(marked.x) <= end(number);
      if (!isMarked && (number % every !== 0 || crowds || start(number) < 0)) continue;
      const row = this.#upward ? y + this.#down.shown : y - 1;
      canvas.put(x + start(number), row, String(number), isMarked ? ACCENT : DIM);
    }
  }

  #drawOffscreenArrow(canvas: Canvas, cell: Point): void {
    const near = this.nearestInView(cell);
    const [dx, dy] = [cell.x - near.x, this.#flip(cell.y) - this.#flip(near.y)];
    const x = this.#origin.x + (near.x - this.#across.first) * this.#cellWidth;
    const y = this.#origin.y + this.#flip(near.y) - this.#down.first;
    const style: Style = { fg: 'bad', bold: true };
    if (dx !== 0) canvas.put(dx < 0 ? x - 1 : x + this.#cellWidth, y, dx < 0 ? '◄' : '►', style);
    if (dy !== 0) canvas.put(x, y + Math.sign(dy), dy < 0 ? '▲' : '▼', style);
  }

  #roomFor(columns: number, rows: number): Size {
    return { width: this.#gutter + 2 + columns * this.#cellWidth, height: rows + 2 };
  }

  /** Turns a board's y into a row from the top, and back. */
  #flip(y: number): number {
    return this.#upward ? this.#down.cells - 1 - y : y;
  }
}
