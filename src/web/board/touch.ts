import { distance, type Point } from '../../core/grid.ts';

export interface TouchHandlers {
  /** How long a finger must rest to make a hold. */
  holdMs(): number;
  tap(at: Point): void;
  /** Returns whether the hold did something. If not, lifting the finger is still a tap. */
  hold(at: Point): boolean;
  /** One finger is dragged, and has done nothing else. Returns whether that was handled. If not, it pans. */
  drag(from: Point, to: Point): boolean;
  /** A drag is kept if its finger lifts, and not if it is cancelled or a second finger comes down. */
  endDrag(isKept: boolean): void;
  pan(dx: number, dy: number): void;
  /** `scale` is relative to the start of the pinch. */
  pinch(scale: number, middle: Point): void;
  /** A finger was added or lifted, so any pinch starts afresh. */
  resetPinch(): void;
}

/** A timer this late means that the page stalled, so the finger may have lifted without its event arriving yet. */
const LATE_MS = 50;
/** How far a finger may wander, in CSS pixels, before it is a drag. */
const SLOP = 8;

/** Tells taps and holds from drags and pinches. Once a touch has been anything else, it is never a tap. */
export class TouchGestures {
  readonly #handlers: TouchHandlers;
  readonly #down = new Map<number, Point>();
  /** Where the touch began, while it can still be a tap. */
  #start: Point | undefined;
  /** Whether the touch has been one finger all along, and no hold. */
  #canDrag = false;
  #pressedAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #pinchDistance = 1;

  constructor(handlers: TouchHandlers) {
    this.#handlers = handlers;
  }

  /** `time`, here and in `release`, is the event's own. */
  press(finger: number, at: Point, time: number): void {
    this.#down.set(finger, at);
    this.#canDrag = this.#down.size === 1;
    if (this.#down.size > 1) {
      this.#handlers.endDrag(false);
      this.#cancelTap();
      this.#resetPinch();
      return;
    }
    this.#start = at;
    this.#pressedAt = time;
    this.#awaitHold(at, at);
  }

  move(finger: number, at: Point): void {
    const last = this.#down.get(finger);
    if (!last) return;
    this.#down.set(finger, at);
    if (this.#start && distance(this.#start, at) <= SLOP) return;
    const from = this.#start ?? last;
    this.#cancelTap();
    if (this.#canDrag && this.#handlers.drag(from, at)) return;
    const fingers = this.#down.size;
    this.#handlers.pan((at.x - from.x) / fingers, (at.y - from.y) / fingers);
    const [first, second] = this.#down.values();
    if (second)
      this.#handlers.pinch(distance(first, second) / this.#pinchDistance, {
        x: (first.x + second.x) / 2,
        y: (first.y + second.y) / 2,
      });
  }

  release(finger: number, cancelled: boolean, time: number): void {
    if (!this.#down.delete(finger)) return;
    this.#handlers.endDrag(!cancelled);
    const start = this.#start;
    this.#cancelTap();
    this.#resetPinch();
    if (!start || cancelled) return;
    // On a stalled page a whole hold can pass before its timer runs.
    const held = time - this.#pressedAt >= this.#handlers.holdMs() && this.#handlers.hold(start);
    if (!held) this.#handlers.tap(start);
  }

  /** A finger that is still creeping is the start of a slow drag, so the hold waits until it rests. */
  #awaitHold(start: Point, from: Point, wait = this.#handlers.holdMs()): void {
    const due = performance.now() + wait;
    this.#timer = setTimeout(() => {
      const [now] = this.#down.values();
      if (performance.now() - due > LATE_MS) this.#awaitHold(start, from, LATE_MS);
      else if (distance(from, now) > SLOP / 3) this.#awaitHold(start, now);
      else if (this.#handlers.hold(start)) {
        this.#canDrag = false;
        this.#cancelTap();
      }
    }, wait);
  }

  #resetPinch(): void {
    const [first, second] = this.#down.values();
    if (second) this.#pinchDistance = Math.max(1, distance(first, second));
    this.#handlers.resetPinch();
  }

  #cancelTap(): void {
    this.#start = undefined;
    clearTimeout(this.#timer);
  }
}
