import { clamp } from '../../core/grid.ts';
import type { Canvas } from './canvas.ts';
import type { Input } from './input.ts';
import { keyStep } from './keys.ts';
import { ACCENT } from './theme.ts';

/** Which rows of a list are in view. */
export class Scroller {
  first = 0;
  #shown = 1;

  /** How many rows a key or the wheel moves by. */
  rowsMoved(input: Input): number {
    if (input.type === 'wheel') return input.by.y * 3;
    const move = input.type === 'key' ? keyStep(input.key, this.#shown) : undefined;
    return move && !Number.isFinite(move.x) ? move.x : (move?.y ?? 0);
  }

  /** Settles on the rows to draw between `top` and `bottom`, and marks the edges that hide more. */
  window(
    canvas: Canvas,
    top: number,
    bottom: number,
    count: number,
    keep?: number,
  ): [from: number, to: number] {
    this.#shown = Math.max(1, bottom - top);
    if (keep !== undefined) this.first = clamp(this.first, keep + 1 - this.#shown, keep);
    this.first = clamp(this.first, 0, Math.max(0, count - this.#shown));
    const to = Math.min(count, this.first + this.#shown);
    if (this.first > 0) canvas.put(canvas.width - 1, top, '▲', ACCENT, 'pageup');
    if (to < count) canvas.put(canvas.width - 1, bottom - 1, '▼', ACCENT, 'pagedown');
    return [this.first, to];
  }
}
