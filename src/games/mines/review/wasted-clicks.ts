import { type Cell, contains, type Size } from '../../../core/grid.ts';
import { isWastedClick, type PathEvent } from '../../../core/pointer-path.ts';
import type { Clicks, RecordEntry } from '../../../core/record-entry.ts';
import { CLICKS } from '../game.ts';

/** A click that changed nothing. */
export interface WastedClick {
  /** The index of the record's entry that came next. */
  readonly entry: number;
  /** In a record with no path, the time of that entry. */
  readonly ms: number;
  readonly button: keyof Clicks;
  /** Missing in a record with no path, and for a click off the board. */
  readonly cell?: Cell;
}

/** A record's totals can claim any number of clicks, so the list is capped. */
const MAX_LISTED = 100_000;

/** The running totals of clicks say how many were wasted before each entry, and the path says where and when. */
export function findWastedClicks(
  size: Size,
  entries: readonly RecordEntry[],
  events: readonly PathEvent[],
): WastedClick[] {
  const wasted: WastedClick[] = [];
  const placed = events.filter(isWastedClick).reverse();
  let earlier: Clicks = { left: 0, right: 0, chord: 0 };
  for (const [entry, { ms, action, clicks = earlier }] of entries.entries()) {
    const own: PathEvent[] = [];
    while (placed.at(-1)?.entry === entry) own.push(...placed.splice(-1));
    for (const [verb, button] of Object.entries(CLICKS)) {
      const made = Number(action?.startsWith(verb) ?? false);
      const count = Math.min(clicks[button] - earlier[button] - made, MAX_LISTED - wasted.length);
      const places = count > 0 ? own.filter(({ kind }) => kind === `wasted-${button}`) : [];
      for (let nth = 0; nth < count; nth++) {
        const at = places.at(nth);
        const cell: Cell | undefined = at && contains(size, at.x, at.y) ? [at.x | 0, at.y | 0] : undefined;
        wasted.push({ entry, ms: at?.ms ?? ms, button, ...(cell && { cell }) });
      }
    }
    earlier = clicks;
  }
  return wasted.sort((a, b) => a.entry - b.entry || a.ms - b.ms);
}
