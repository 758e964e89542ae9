import { fail } from './error.ts';
import { clamp } from './grid.ts';
import type { RecordEntry } from './record-entry.ts';

/**
 * What a pointer can do. A kind is stored as its place in this list, so the list only grows. `shift-down` is the left
 * button with Shift. A `wasted-` event follows the click that changed nothing, however it was made.
 */
const KINDS = [
  'move',
  'left-down',
  'left-up',
  'right-down',
  'right-up',
  'middle-down',
  'middle-up',
  'shift-down',
  'both-down',
  'touch',
  'wasted-left',
  'wasted-right',
  'wasted-chord',
] as const;

export type PathKind = (typeof KINDS)[number];

/** `x` and `y` are in cell widths, so the middle of cell (0, 0) is (0.5, 0.5). They can be off the board. */
export interface PathEvent {
  /** The game's clock. */
  readonly ms: number;
  readonly kind: PathKind;
  readonly x: number;
  readonly y: number;
  /** The index of the entry that it led up to. */
  readonly entry: number;
}

export type PathProblem = { code: 'damaged-path' } | { code: 'path-too-long'; max: number };

/** The most characters of path in one record: about five hours of a mouse that never rests. */
export const MAX_PATH_LENGTH = 4_000_000;
const DEFAULT_UNITS = 16;
const MAX_UNITS = 255;
const MAX_COORDINATE = 1_000_000;
const MAX_MS = 2 ** 40;

// Numbers are base 64 VLQs, as in source maps: five bits a digit, lowest first, and a sixth that says "more".
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const MORE = 32;
const MAX_SCALE = MORE ** 8;
const VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));

function formatNumber(value: number): string {
  return value < MORE
    ? DIGITS[value]
    : DIGITS[MORE + (value % MORE)] + formatNumber(Math.floor(value / MORE));
}

const formatSigned = (value: number) => formatNumber(value < 0 ? -2 * value - 1 : 2 * value);
const toSigned = (value: number) => (value % 2 === 1 ? -(value + 1) / 2 : value / 2);

/** Writes a pointer's events as the pieces that a record's entries hold. docs/own-formats.md describes the format. */
export class PathWriter {
  /** The characters written so far. Events that would take it past the limit are dropped. */
  length = 0;
  readonly #units: number;
  #piece = '';
  #ms = 0;
  #x = 0;
  #y = 0;

  /** Places are kept in whole `units` to a cell's width. A replay's own pixels keep its path exact. */
  constructor(units = DEFAULT_UNITS) {
    this.#units = Number.isInteger(units) && units >= 1 && units <= MAX_UNITS ? units : DEFAULT_UNITS;
  }

  add(time: number, kind: PathKind, column: number, row: number): void {
    const ms = clamp(Math.round(time), this.#ms, MAX_MS);
    const x = this.#toUnits(column);
    const y = this.#toUnits(row);
    const isFirst = this.#piece === '';
    const text =
      (isFirst ? formatNumber(this.#units) : '') +
      (kind === 'move' ? '' : formatNumber(0) + formatNumber(KINDS.indexOf(kind))) +
      (isFirst
        ? formatNumber(ms + 1) + formatSigned(x) + formatSigned(y)
        : formatNumber(ms - this.#ms + 1) + formatSigned(x - this.#x) + formatSigned(y - this.#y));
    if (this.length + text.length > MAX_PATH_LENGTH) return;
    this.length += text.length;
    this.#piece += text;
    this.#ms = ms;
    this.#x = x;
    this.#y = y;
  }

  /** The events since the last call, as a field to spread into an entry. */
  take(): Pick<RecordEntry, 'pointer'> {
    const pointer = this.#piece;
    this.#piece = '';
    return pointer === '' ? {} : { pointer };
  }

  /** Rounds down, so that a place stays in its cell. The margin covers the error of dividing pixels by a cell size. */
  #toUnits(cells: number): number {
    return clamp(Math.floor(cells * this.#units + 1e-6), -MAX_COORDINATE, MAX_COORDINATE);
  }
}

class NumberReader {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  get hasMore(): boolean {
    return this.#at < this.#text.length;
  }

  next(): number {
    let value = 0;
    for (let scale = 1; scale <= MAX_SCALE && this.hasMore; scale *= MORE) {
      const digit = VALUES[this.#text.charCodeAt(this.#at++)];
      if (!(digit >= 0)) break;
      value += (digit % MORE) * scale;
      if (digit < MORE) return value;
    }
    return fail({ code: 'damaged-path' });
  }
}

/** Calls `visit` with each event of a piece. Throws a `PetakError` if the piece is damaged. */
export function readPiece(
  piece: string,
  visit?: (ms: number, kind: PathKind, x: number, y: number) => void,
): void {
  const numbers = new NumberReader(piece);
  const units = numbers.next();
  if (units < 1 || units > MAX_UNITS) fail({ code: 'damaged-path' });
  for (let ms = 0, x = 0, y = 0; numbers.hasMore; ) {
    let step = numbers.next();
    const kind: PathKind | undefined = KINDS[step === 0 ? numbers.next() : 0];
    step ||= numbers.next();
    if (step === 0) fail({ code: 'damaged-path' });
    ms += step - 1;
    x += toSigned(numbers.next());
    y += toSigned(numbers.next());
    // A kind that a later Petak has added is skipped.
    if (kind) visit?.(ms, kind, x / units, y / units);
  }
}

export function pathLength(entries: readonly RecordEntry[]): number {
  return entries.reduce((sum, { pointer = '' }) => sum + pointer.length, 0);
}

/**
 * All that the pointer did in a record, in order. Empty for a game that has no path. The click that made an action
 * is the last event of that action's entry; an action made with a key has none.
 */
export function pathEvents(entries: readonly RecordEntry[]): PathEvent[] {
  const events: PathEvent[] = [];
  let latest = 0;
  for (const [entry, { pointer }] of entries.entries()) {
    if (pointer === undefined) continue;
    readPiece(pointer, (ms, kind, x, y) => {
      latest = Math.max(latest, ms);
      events.push({ ms: latest, kind, x, y, entry });
    });
  }
  return events;
}

export function isWastedClick({ kind }: PathEvent): boolean {
  return kind === 'wasted-left' || kind === 'wasted-right' || kind === 'wasted-chord';
}

export function isMouseEvent(event: PathEvent): boolean {
  return event.kind !== 'touch' && !isWastedClick(event);
}

export function withoutPath(entries: readonly RecordEntry[]): RecordEntry[] {
  return entries.map(({ pointer, ...entry }) => entry);
}
