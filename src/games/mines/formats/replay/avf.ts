import { fail } from '../../../../core/error.ts';
import type { Size } from '../../../../core/grid.ts';
import { type BoardSize, LEVELS } from '../../settings.ts';
import { ByteReader } from '../bytes.ts';
import { damaged } from '../problems.ts';
import { CELL_SIZE, EventList, isoTime, type MouseKind, type Replay } from './replay.ts';

const FREESWEEPER_AIDS = 0x08 | 0x10;
const CUSTOM = 6;
/** Where a record's coordinates begin. */
const [X, Y] = [1, 5];
const SIZES: Readonly<Record<number, BoardSize>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};
// biome-ignore format: a table
const KINDS: Readonly<Record<number, MouseKind>> = {
  1: 'mv', 3: 'lc', 5: 'lr', 21: 'lr', 9: 'rc', 17: 'rr', 145: 'rr', 33: 'mc', 65: 'mr', 193: 'mr', 11: 'sc',
};

/** Reads a replay of Minesweeper Arbiter, or FreeSweeper's variant of it. */
export function parseAvf(bytes: Uint8Array): Replay {
  const isFreeSweeper = bytes[0] === 0;
  const format = isFreeSweeper ? 'FSVF' : 'AVF';
  const file = new ByteReader(format, bytes, 5);
  const level = file.uint(1);
  const size =
    level === CUSTOM
      ? { width: file.uint(1) + 1, height: file.uint(1) + 1, mines: file.uint(2) }
      : (SIZES[level] ?? damaged(format, 'header'));
  if (isFreeSweeper && bytes[2] & FREESWEEPER_AIDS)
    fail({ code: 'unknown-rules', format, rules: `aids ${bytes[2]}` });
  const board = file.mineList(size, 1, 'yx');

  // The info begins like "[2|". A lone bracket can come before it.
  seek(file, (at) => bytes[at] === 0x5b && bytes[at + 1] >> 2 === 0x30 >> 2 && bytes[at + 2] === 0x7c);
  const start = file.at;
  seek(file, (at) => bytes[at] === 0x5d);
  const info = new TextDecoder().decode(bytes.subarray(start, Math.min(file.at, start + 200)));

  const records = readRecords(file, board);
  // FreeSweeper keeps the last digit of each time after the events.
  if (isFreeSweeper)
    seek(file, (at) => bytes[at - 3] === 0x63 && bytes[at - 2] === 0x73 && bytes[at - 1] === 0x3d);
  const list = new EventList();
  for (let at = 0; at < records.length; at += 8) {
    const ms = (records[at + 6] * 256 + records[at + 2] - 1) * 1000 + records[at + 4] * 10;
    const [x, y] = [coordinate(records, at + X), coordinate(records, at + Y)];
    list.add(ms + (isFreeSweeper ? file.uint(1) & 15 : 0), KINDS[records[at]], x, y);
  }
  return {
    format,
    board,
    events: list.events,
    questionMarks: bytes[start - 2] === 17,
    date: arbiterTime(info),
    claims: { bbbv: Number(/B(\d+)T/.exec(info)?.[1]) },
  };
}

/** Returns a number and not a `Point`: once any `{ x, y }` has held a fraction, V8 makes all of them up to ten times slower. */
function coordinate(bytes: Uint8Array, at: number): number {
  return bytes[at] * 256 + bytes[at + 2];
}

/** The events, 8 bytes each. Nothing marks the first, so it is the one in the first second and on the board. */
function readRecords(file: ByteReader, { width, height }: Size): Uint8Array {
  const { bytes } = file;
  function isFirst(at: number): boolean {
    const [x, y] = [coordinate(bytes, at + X), coordinate(bytes, at + Y)];
    const isOnBoard = x <= width * CELL_SIZE && y <= height * CELL_SIZE;
    return bytes[at] in KINDS && bytes[at + 2] === 1 && bytes[at + 6] === 0 && isOnBoard;
  }
  const isLast = (at: number) => bytes[at + 2] === 0 && bytes[at + 6] === 0;
  seek(file, isFirst);
  // The few opaque bytes before the events can pass for one. A start any further on would drop real events.
  const starts = Array.from({ length: 8 }, (_, offset) => file.at + offset).filter(isFirst);
  for (const start of starts) {
    file.at = start;
    while (bytes[file.at] in KINDS && !isLast(file.at)) file.skip(8);
    file.need(8);
    if (isLast(file.at)) return bytes.subarray(start, file.at);
  }
  return damaged(file.format, 'event');
}

/** The first time in a text that is written like `18.10.2022.20:15:35`. */
export function arbiterTime(text: string): string | undefined {
  const parts = /(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)/.exec(text);
  return parts ? isoTime(parts.slice(1).map(Number)) : undefined;
}

function seek(file: ByteReader, isThere: (at: number) => boolean): void {
  while (!isThere(file.at)) file.skip(1);
}
