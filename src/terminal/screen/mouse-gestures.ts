import type { Point } from '../../core/grid.ts';
import type { Clicks } from '../../core/record-entry.ts';
import { type MouseButton, MouseButtons } from '../../games/mines/mouse-buttons.ts';
import { DoubleClick } from './double-click.ts';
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
  readonly #doubleClick = new DoubleClick();
  #cell: Point | undefined;
  #place: Point = { x: 0, y: 0 };
  /** The left button's press is the second of a double click. It may still be half of a chord. */
  #repeated = false;

  constructor({ make, count }: GestureHandlers) {
    const click = (gesture: Gesture, button: keyof Clicks) => {
      if (!this.#cell) return;
      count(button);
      if (gesture === 'open' && this.#repeated) return;
      if (make(gesture, this.#cell) && gesture === 'open') this.#doubleClick.begin(this.#place);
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
  feed({ type, button, modified, x, y }: MouseInput, cell: Point | undefined): void {
    // A terminal that opens its own menu on a button never reports the release.
    if (type === 'move' ? !button : type === 'press' && button && this.#held.has(button)) this.reset();
    this.#cell = cell;
    this.#place = { x, y };
    if (type === 'press') this.#repeated = this.#doubleClick.completes(this.#place);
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

  /** The next click is one of its own, however soon it comes. */
  forgetClick(): void {
    this.#doubleClick.reset();
  }

  reset(): void {
    this.#held.clear();
    this.#buttons.reset();
  }
}
