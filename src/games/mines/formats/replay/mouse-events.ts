import { type PathKind, pathEvents } from '../../../../core/pointer-path.ts';
import type { RecordEntry } from '../../../../core/record-entry.ts';
import { CELL_SIZE, type MouseKind, type ReplayEvent } from './replay.ts';

/** What each event of a replay is called in a record's path. */
export const PATH_KINDS = {
  mv: 'move',
  lc: 'left-down',
  lr: 'left-up',
  rc: 'right-down',
  rr: 'right-up',
  mc: 'middle-down',
  mr: 'middle-up',
  sc: 'shift-down',
  cc: 'both-down',
} as const satisfies Partial<Record<MouseKind, PathKind>>;

const MOUSE_KINDS = new Map<string, MouseKind>(
  Object.entries(PATH_KINDS).map(([kind, name]) => [name, kind as MouseKind]),
);

/**
 * A record's mouse events as replay formats hold them, at 16 pixels to a cell, each with the index of the entry that
 * it led up to. Empty for a game with no path. Played by the usual rules they need not give the record's actions:
 * keys, touches and undo leave no event, and a plain click may have chorded, flagged or set a question mark.
 */
export function mouseEvents(entries: readonly RecordEntry[]): (ReplayEvent & { readonly entry: number })[] {
  return pathEvents(entries).flatMap(({ ms, kind: name, x, y, entry }) => {
    const kind = MOUSE_KINDS.get(name);
    return kind ? [{ ms, kind, x: Math.floor(x * CELL_SIZE), y: Math.floor(y * CELL_SIZE), entry }] : [];
  });
}
