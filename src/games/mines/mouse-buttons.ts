import { type ClickHandlers, Mouse } from './formats/replay/mouse.ts';

export type MouseButton = 'left' | 'middle' | 'right';

const LETTERS = { left: 'l', right: 'r', middle: 'm' } as const;

/** A live mouse's buttons. They make clicks as a replay's do, and tell a screen what to show as pressed. */
export class MouseButtons {
  readonly #handlers: ClickHandlers;
  readonly #held = new Set<MouseButton>();
  #mouse: Mouse;
  #shift = false;
  /** The buttons that are still down have made their chord. */
  #hasChorded = false;

  constructor(handlers: ClickHandlers) {
    const chord = () => {
      if (!this.#hasChorded) handlers.chord();
      this.#hasChorded = true;
    };
    this.#handlers = { ...handlers, chord };
    this.#mouse = new Mouse(this.#handlers);
  }

  /** What letting go would do. */
  get pressed(): 'open' | 'chord' | undefined {
    const held = this.#held;
    if (this.#hasChorded) return undefined;
    if (held.has('middle') || held.size > 1) return 'chord';
    return held.has('left') ? (this.#shift ? 'chord' : 'open') : undefined;
  }

  press(button: MouseButton, shift = false): void {
    this.#held.add(button);
    this.#hasChorded = false;
    this.#shift = button === 'left' && shift;
    this.#mouse.feed(this.#shift ? 'sc' : `${LETTERS[button]}c`);
  }

  release(button: MouseButton): void {
    if (this.#held.delete(button)) this.#mouse.feed(`${LETTERS[button]}r`);
  }

  /** Forgets the buttons without a click, for when no release event will come. */
  reset(): void {
    this.#held.clear();
    this.#mouse = new Mouse(this.#handlers);
  }
}
