import { contains, type Size } from '../../../core/grid.ts';
import { isWastedClick, type PathEvent, pathEvents } from '../../../core/pointer-path.ts';
import type { RecordEntry } from '../../../core/record-entry.ts';

/** More would hide the board, and slow each frame. */
const MOST_EVENTS = 400;

/** Where a game's pointer was on the board, by the game's clock. */
export class PointerTrail {
  readonly #events: readonly PathEvent[];

  constructor(size: Size, entries: readonly RecordEntry[]) {
    this.#events = pathEvents(entries).filter(
      (event) => !isWastedClick(event) && contains(size, event.x, event.y),
    );
  }

  get isEmpty(): boolean {
    return this.#events.length === 0;
  }

  /** The events of a stretch of time, from where the pointer was at its start. The last is where it is at the end. */
  between(fromMs: number, toMs: number): PathEvent[] {
    const end = this.#countUpTo(toMs);
    return this.#events.slice(Math.max(0, this.#countUpTo(fromMs) - 1, end - MOST_EVENTS), end);
  }

  #countUpTo(ms: number): number {
    let [low, high] = [0, this.#events.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#events[middle].ms <= ms) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
