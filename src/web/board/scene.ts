import { clamp, type Point } from '../../core/grid.ts';
import type { Brush } from './brush.ts';
import type { GridShape } from './camera.ts';

/** What a board shows now. A game makes a new one from each position; the board only paints and labels it. */
export interface Scene extends GridShape {
  /** `age` is the milliseconds since the last action: infinite where motion is reduced. */
  paint(brush: Brush, age: number): void;
  /** When that action was, and how long its animation lasts. */
  readonly since: number;
  readonly duration: number;
  /** A cell in words, for a screen reader. */
  describe(x: number, y: number): string;
  /** Changes whenever the words of a row do, so that other rows are left alone. */
  rowKey(y: number): string;
  /** The cell to keep in view, such as the robot. */
  readonly focus?: Point;
  /** The cells that a text speaks of, the most important first. The view moves to them when they change. */
  readonly highlights?: readonly Point[];
}

/** How far along a stretch of an animation is, from 0 to 1, easing out. */
export function progress(age: number, start: number, length: number): number {
  return 1 - (1 - clamp((age - start) / length, 0, 1)) ** 2;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}
