import { actionCell } from '../../core/action.ts';
import type { Clicks, RecordEntry } from '../../core/record-entry.ts';
import type { MinesScore } from './types.ts';

/** Null where the divisor is 0. */
export const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null);

/** A game played with keys counts each action as the click that would have made it. */
export function totalClicks(clicks: Clicks | undefined, entries: readonly RecordEntry[]): number {
  if (clicks) return clicks.left + clicks.right + clicks.chord;
  return entries.filter(({ action }) => action && actionCell(action)).length;
}

/** Solved 3BV for each click, which players call IOE. */
export const efficiency = ({ solvedBbbv = 0 }: MinesScore, clicks: number) => ratio(solvedBbbv, clicks);

/** The time that the whole board would take at the speed so far. */
export const estimateSeconds = ({ bbbv = 0, solvedBbbv = 0 }: MinesScore, seconds: number) =>
  ratio(seconds * bbbv, solvedBbbv);
