import type { Point } from '../../core/grid.ts';

export const DOUBLE_CLICK_MS = 400;

/** Tells the second half of a double click from a click of its own. */
export class DoubleClick {
  #first: { place: Point; at: number } | undefined;

  /** Notes a click that did something. */
  begin(place: Point): void {
    this.#first = { place, at: performance.now() };
  }

  /** Whether a press here completes a double click. The hand may slip by a column. */
  completes({ x, y }: Point): boolean {
    const first = this.#first;
    this.reset();
    if (!first || performance.now() - first.at > DOUBLE_CLICK_MS) return false;
    return Math.abs(x - first.place.x) <= 1 && y === first.place.y;
  }

  reset(): void {
    this.#first = undefined;
  }
}
