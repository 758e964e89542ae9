import type { Point } from '../../core/grid.ts';
import type { Clicks } from '../../core/record-entry.ts';
import { type MouseButton, MouseButtons } from '../../games/mines/mouse-buttons.ts';
import type { MouseInput } from './input.ts';
import type { Gesture } from './view.ts';

interface GestureHandlers {
  /** Returns whether the gesture did anything. */
  make(gesture: Gesture, cell: Point): boolean;
  count(click: keyof Clicks): void;
}

/** Turns the terminal's mouse reports into gestures on cells. One that ends off the board is cancelled. */
export class MouseGestures {
  readonly #buttons: MouseButtons;
  /** Each button that is down, and the one that it stands for. */
  readonly #held = new Map<MouseButton, MouseButton>();
  #cell: Point | undefined;

  constructor({ make, count }: GestureHandlers) {
    const click = (gesture: Gesture, button: keyof Clicks) => {
      if (!this.#cell) return;
      count(button);
      make(gesture, this.#cell);
    };
    this.#buttons = new MouseButtons({
      open: () => click('open', 'left'),
      chord: () => click('chord', 'chord'),
      mark: () => this.#cell !== undefined && make('mark', this.#cell),
      waste: () => count('right'),
    });
  }

  /** What letting go would do. */
  get pressed(): Gesture | undefined {
    return this.#cell && this.#buttons.pressed;
  }

  /** `cell` is the one under the pointer, if any. */
  feed({ type, button, modified }: MouseInput, cell: Point | undefined): void {
    // A terminal that opens its own menu on a button never reports the release.
    if (type === 'move' ? !button : type === 'press' && button && this.#held.has(button)) this.reset();
    this.#cell = cell;
    if (type === 'press' && button && cell) {
      const meant = button === 'left' && modified ? 'right' : button;
      this.#held.set(button, meant);
      this.#buttons.press(meant);
    }
    if (type !== 'release') return;
    // The oldest encoding does not say which button was let go.
    for (const [down, meant] of [...this.#held].filter(([down]) => down === (button ?? down))) {
      this.#held.delete(down);
      this.#buttons.release(meant);
    }
  }

  reset(): void {
    this.#held.clear();
    this.#buttons.reset();
  }
}
