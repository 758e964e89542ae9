import type { MouseKind } from './replay.ts';

export type ButtonKind = Exclude<MouseKind, 'mv' | 'mt' | 'pf' | 'l' | 'r' | 'm'>;

/** What the player meant by the buttons. The cell is the one under the pointer. */
export interface ClickHandlers {
  /** A left click. */
  open(): void;
  /** A right press. Returns whether there was a closed cell to mark. */
  mark(): boolean;
  chord(): void;
  /** A right click that did nothing, which still counts. */
  waste(): void;
}

/** Turns presses and releases into clicks as the Windows game did, which every replay format follows. */
export class Mouse {
  readonly #handlers: ClickHandlers;
  readonly #held = { l: false, r: false, m: false };
  #shift = false;
  /** This left press has already been used for a chord. */
  #leftChorded = false;
  /** A right press that has done nothing yet. */
  #rightUnused = false;
  #started = false;

  constructor(handlers: ClickHandlers) {
    this.#handlers = handlers;
  }

  /** Whether a button that has changed was pressed or released. */
  resolve(button: 'l' | 'r' | 'm'): ButtonKind {
    return `${button}${this.#held[button] ? 'r' : 'c'}`;
  }

  feed(kind: ButtonKind): void {
    const held = this.#held;
    // Some programs start recording at the first release.
    if (!this.#started && kind === 'lr') held.l = true;
    this.#started = true;
    switch (kind) {
      case 'lc':
      case 'sc':
        held.l = true;
        this.#leftChorded = false;
        this.#shift = kind === 'sc';
        break;
      case 'cc':
        held.l = held.r = true;
        break;
      case 'lr':
        this.#releaseLeft();
        break;
      case 'rc':
        if (!held.l) this.#rightUnused = !this.#handlers.mark();
        held.r = true;
        break;
      case 'rr':
        this.#releaseRight();
        break;
      case 'mc':
        held.m = true;
        break;
      case 'mr':
        held.m = false;
        this.#handlers.chord();
    }
  }

  #releaseLeft(): void {
    if (this.#held.r || this.#shift) {
      this.#handlers.chord();
      this.#rightUnused = false;
    } else if (this.#held.l && !this.#leftChorded) {
      this.#handlers.open();
    }
    this.#held.l = this.#shift = false;
  }

  #releaseRight(): void {
    if (this.#held.l) {
      this.#handlers.chord();
      this.#leftChorded = true;
    } else if (this.#rightUnused) {
      this.#handlers.waste();
    }
    this.#held.r = this.#rightUnused = this.#shift = false;
  }
}
