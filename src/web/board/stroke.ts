import { distance, type Point } from '../../core/grid.ts';
import type { Camera } from './camera.ts';

/** For a screen on which a drag paints cells. */
export interface StrokeInput {
  /** Whether one finger paints even on a board that it could pan. Two fingers always pan. */
  readonly overridesPanning: boolean;
  /** The next cells that the drag has crossed. */
  cross(cells: readonly Point[]): void;
  /** A drag is not kept if it was cancelled, or turned out to be the start of a pinch. */
  end(isKept: boolean): void;
}

/** Follows one drag at a time over a board's cells. */
export class Stroke {
  readonly #camera: Camera;
  readonly #input: () => StrokeInput | undefined;
  #last: Point | undefined;

  constructor(camera: Camera, input: () => StrokeInput | undefined) {
    this.#camera = camera;
    this.#input = input;
  }

  /** Draws on to a point, from `start` if the stroke is new. A fast drag skips no cell. */
  draw(start: Point, to: Point): void {
    const from = this.#last ?? start;
    this.#last = to;
    const steps = Math.ceil((2 * distance(from, to)) / this.#camera.cell) + 1;
    const cells = Array.from({ length: steps + 1 }, (_, step) =>
      this.#camera.cellAt({
        x: from.x + ((to.x - from.x) * step) / steps,
        y: from.y + ((to.y - from.y) * step) / steps,
      }),
    );
    this.#input()?.cross(cells.filter((cell) => cell !== undefined));
  }

  get isUnderWay(): boolean {
    return this.#last !== undefined;
  }

  end(isKept: boolean): void {
    if (this.#last) this.#input()?.end(isKept);
    this.#last = undefined;
  }
}
