import { clamp, type Point, type Size } from '../../core/grid.ts';

/** A board as characters, one to a cell. A cell may put a second in the gap before it. */
export interface TextGrid extends Size {
  /** Whether row 0 is drawn at the bottom. */
  readonly upward: boolean;
  glyph(x: number, y: number): string;
}

/** The columns and rows in view, ends included. */
export interface Window {
  readonly left: number;
  readonly right: number;
  readonly low: number;
  readonly high: number;
}

const WHOLE_UP_TO = 100;
const WINDOW: Size = { width: 35, height: 19 };

export function wholeWindow({ width, height }: Size): Window {
  return { left: 0, right: width - 1, low: 0, high: height - 1 };
}

/** The part of a large board around a cell, or undefined if the board is small enough to print whole. */
export function windowAround({ width, height }: Size, { x, y }: Point): Window | undefined {
  if (width <= WHOLE_UP_TO && height <= WHOLE_UP_TO) return undefined;
  const span = (middle: number, length: number, side: number) => {
    const first = clamp(middle - (length >> 1), 0, Math.max(0, side - length));
    return [first, Math.min(side, first + length) - 1];
  };
  const [left, right] = span(x, WINDOW.width, width);
  const [low, high] = span(y, WINDOW.height, height);
  return { left, right, low, high };
}

/** Draws a picture with both rulers, which meet at its origin. */
export function drawGrid(grid: TextGrid, { left, right, low, high } = wholeWindow(grid)): string[] {
  const columns = Array.from({ length: right - left + 1 }, (_, i) => left + i);
  const margin = String(high).length;
  const digits = String(right).length;
  // Where whole numbers would pass 80 columns, each is written downward instead.
  const stacked = margin + 2 + columns.length * (digits + 1) > 80;
  const labels = columns.map((x) => String(x).padStart(digits));
  const rulerRows = stacked
    ? Array.from({ length: digits }, (_, place) => labels.map((label) => label[place]))
    : [labels];
  const cellWidth = 1 + (stacked ? 1 : digits);
  const ruler = rulerRows.map((row) => `${' '.repeat(margin + 3)}${row.join(' ')}`.trimEnd());
  const rule = `${' '.repeat(margin)} +${'-'.repeat(columns.length * cellWidth)}`;

  const rows: string[] = [];
  for (let y = low; y <= high; y++) {
    const cells = columns.map((x) => grid.glyph(x, y).padStart(cellWidth));
    rows.push(`${String(y).padStart(margin)} |${cells.join('')}`);
  }
  return grid.upward ? [...rows.reverse(), rule, ...ruler] : [...ruler, rule, ...rows];
}
