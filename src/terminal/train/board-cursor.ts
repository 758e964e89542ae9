import { type Cell, clamp, contains, type Point, type Size, samePoint } from '../../core/grid.ts';
import type { Input } from '../screen/input.ts';
import { isConfirm, keyStep } from '../screen/keys.ts';

export const CELL_WIDTH = 2;

/** The cursor and the mouse on a small board, which always fits whole and so never scrolls. */
export class BoardCursor {
  at: Point;
  /** Where the board was last drawn. */
  corner: Point | undefined;
  readonly #size: Size;
  #pressed: Point | undefined;

  constructor(size: Size, [x, y]: Cell) {
    this.#size = size;
    this.at = { x, y };
  }

  /** Moves, and returns what the input asks for at the cursor. */
  handle(input: Input): 'open' | 'flag' | 'chord' | undefined {
    const { width, height } = this.#size;
    if (input.type === 'key') {
      const step = keyStep(input.key, height);
      const { x, y } = this.at;
      const key = input.key.toLowerCase();
      if (step) this.at = { x: clamp(x + step.x, 0, width - 1), y: clamp(y + step.y, 0, height - 1) };
      else if (key === 'f' || key === 'c') return key === 'f' ? 'flag' : 'chord';
      else if (isConfirm(input.key) && !input.queued) return 'open';
    } else if (this.corner && (input.type === 'press' || input.type === 'release' || input.type === 'move')) {
      const cell = { x: Math.floor((input.x - this.corner.x) / CELL_WIDTH), y: input.y - this.corner.y };
      if (!contains(this.#size, cell.x, cell.y)) return undefined;
      this.at = cell;
      if (input.type === 'press' && (input.button === 'right' || input.modified)) return 'flag';
      if (input.type === 'press' && input.button === 'middle') return 'chord';
      if (input.type === 'press') this.#pressed = cell;
      else if (input.type === 'release') {
        const isClick = this.#pressed && samePoint(this.#pressed, cell);
        this.#pressed = undefined;
        if (isClick) return 'open';
      }
    }
    return undefined;
  }
}
