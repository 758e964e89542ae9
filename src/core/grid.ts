import { fail } from './error.ts';

const MAX_SIDE = 1000;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A cell as lists and JSON give it. Inside rules and solvers a cell is its index, `y * width + x`. */
export type Cell = readonly [x: number, y: number];

export type GridProblem = { code: 'bad-side'; side: number; max: number };

export function checkSide(side: number): void {
  if (!Number.isInteger(side) || side < 1 || side > MAX_SIDE) fail({ code: 'bad-side', side, max: MAX_SIDE });
}

export function checkSize({ width, height }: Size): void {
  checkSide(width);
  checkSide(height);
}

export function contains({ width, height }: Size, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height;
}

export function cellAt({ width }: Size, index: number): Cell {
  return [index % width, Math.floor(index / width)];
}

export function pointAt(size: Size, index: number): Point {
  const [x, y] = cellAt(size, index);
  return { x, y };
}

export function cellIndex({ width }: Size, [x, y]: Cell): number {
  return y * width + x;
}

/** The up to 8 cells around a cell, in rising order. */
export function neighbours({ width, height }: Size, index: number): number[] {
  const x = index % width;
  const y = (index - x) / width;
  const around: number[] = [];
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      if (row !== y || column !== x) around.push(row * width + column);
    }
  }
  return around;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function squaredDistance(a: Point, b: Point): number {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2;
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt(squaredDistance(a, b));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
