import { type BoardSize, LEVELS } from '../../settings.ts';
import { ByteReader } from '../bytes.ts';
import { damaged } from '../problems.ts';
import { EventList, isoTime, type MouseKind, type Replay } from './replay.ts';

const FORMAT = 'AVF';
const CUSTOM = 6;
const SIZES: Readonly<Record<number, BoardSize>> = {
  3: { width: 8, height: 8, mines: 10 },
  4: LEVELS.intermediate,
  5: LEVELS.expert,
};
// biome-ignore format: a table
const KINDS: Readonly<Record<number, MouseKind>> = {
  1: 'mv', 3: 'lc', 5: 'lr', 21: 'lr', 9: 'rc', 17: 'rr', 145: 'rr', 33: 'mc', 65: 'mr', 193: 'mr', 11: 'sc',
};

/** Reads a replay of Minesweeper Arbiter. */
export function parseAvf(bytes: Uint8Array): Replay {
  const file = new ByteReader(FORMAT, bytes, 5);
  const level = file.uint(1);
  const size =
    level === CUSTOM
      ? { width: file.uint(1) + 1, height: file.uint(1) + 1, mines: file.uint(2) }
      : (SIZES[level] ?? damaged(FORMAT, 'header'));
  const board = file.mineList(size, 1, 'yx');

  // The info begins like "[2|". A lone bracket can come before it.
  seek(file, (at) => bytes[at] === 0x5b && bytes[at + 1] >> 2 === 0x30 >> 2 && bytes[at + 2] === 0x7c);
  const start = file.at;
  seek(file, (at) => bytes[at] === 0x5d);
  const info = new TextDecoder().decode(bytes.subarray(start, Math.min(file.at, start + 200)));

  file.skip(1);
  seek(file, (at) => bytes[at + 2] === 1 && bytes[at + 1] <= 1);
  const list = new EventList();
  for (let b = file.take(8); b[2] > 0 || b[6] > 0; b = file.take(8)) {
    const ms = (b[6] * 256 + b[2] - 1) * 1000 + b[4] * 10;
    list.add(ms, KINDS[b[0]] ?? damaged(FORMAT, 'event'), b[1] * 256 + b[3], b[5] * 256 + b[7]);
  }
  return {
    format: FORMAT,
    board,
    events: list.events,
    questionMarks: bytes[start - 2] === 17,
    date: arbiterTime(info),
    claims: { bbbv: Number(/B(\d+)T/.exec(info)?.[1]) },
  };
}

/** The first time in a text that is written like `18.10.2022.20:15:35`. */
export function arbiterTime(text: string): string | undefined {
  const parts = /(\d\d?)\.(\d\d?)\.(\d{4})\.(\d\d?):(\d\d?):(\d\d?)/.exec(text);
  return parts ? isoTime(parts.slice(1).map(Number)) : undefined;
}

function seek(file: ByteReader, isThere: (at: number) => boolean): void {
  while (!isThere(file.at)) file.skip(1);
}
