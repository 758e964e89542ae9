import type { Clicks } from '../../core/coach.ts';
import type { Point } from '../../core/grid.ts';
import { Mouse } from '../../games/mines/formats/replay/mouse.ts';
import type { Button, MouseInput } from './input.ts';
import type { Gesture } from './view.ts';

const LETTERS = { left: 'l', right: 'r', middle: 'm' } as const;

export interface Hands {
  /** Returns whether the gesture did anything. */
  make(gesture: Gesture, cell: Point): boolean;
  count(click: keyof Clicks): void;
}

/** Turns the terminal's mouse reports into gestures on cells. One that ends off the board is cancelled. */
export class Pointer {
  readonly #hands: Hands;
  /** Each button that is down, and the one that it stands for. */
  readonly #held = new Map<Button, Button>();
  #mouse: Mouse;
  #cell: Point | undefined;
  /** The buttons that are still down have made their chord. */
  #spent = false;

  constructor(hands: Hands) {
    this.#hands = hands;
    this.#mouse = this.#newMouse();
  }

  /** What letting go would do. */
  get pressed(): Gesture | undefined {
    const held = [...this.#held.values()];
    if (!this.#cell || this.#spent) return undefined;
    if (held.includes('middle') || held.length > 1) return 'chord';
    return held.includes('left') ? 'open' : undefined;
  }

  /** `cell` is the one under the pointer, if any. */
  feed({ type, button, modified }: MouseInput, cell: Point | undefined): void {
    // A terminal that opens its own menu on a button never reports the release.
    if (type === 'move' ? !button : type === 'press' && button && this.#held.has(button)) this.reset();
    this.#cell = cell;
    if (type === 'press' && button && cell) {
      const meant = button === 'left' && modified ? 'right' : button;
      this.#held.set(button, meant);
      this.#spent = false;
      this.#mouse.feed(`${LETTERS[meant]}c`);
    }
    if (type !== 'release') return;
    // The oldest encoding does not say which button was let go.
    for (const [down, meant] of [...this.#held].filter(([down]) => down === (button ?? down))) {
      this.#held.delete(down);
      this.#mouse.feed(`${LETTERS[meant]}r`);
    }
  }

  reset(): void {
    this.#held.clear();
    this.#mouse = this.#newMouse();
  }

  #newMouse(): Mouse {
    const make = (gesture: Gesture, click: keyof Clicks) => {
      if (!this.#cell) return false;
      this.#hands.count(click);
      return this.#hands.make(gesture, this.#cell);
    };
    return new Mouse({
      open: () => make('open', 'left'),
      mark: () => this.#cell !== undefined && this.#hands.make('mark', this.#cell),
      chord: () => {
        if (!this.#spent) make('chord', 'chord');
        this.#spent = true;
      },
      waste: () => this.#hands.count('right'),
    });
  }
}
