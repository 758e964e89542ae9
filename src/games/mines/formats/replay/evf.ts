import { fail } from '../../../../core/error.ts';
import { ByteReader } from '../bytes.ts';
import { damaged } from '../problems.ts';
import { EventList, type MouseKind, type Replay, readMode } from './replay.ts';

const FORMAT = 'EVF';
/** An event's code is its place here, from 1. */
export const EVF_KINDS: readonly MouseKind[] = [
  'mv',
  'lc',
  'lr',
  'rc',
  'rr',
  'mc',
  'mr',
  'pf',
  'cc',
  'l',
  'r',
  'm',
];
const [WON, CONVERTED] = [0x80, 0x08];
const CELL_CODES = [100, 101, 102, 103, 104, 105, 106, 107, 108, 110, 111, 114, 115, 116, 118, 120, 121];
const [NUMBER_METRIC, TEXT_METRIC] = [200, 201];
const MAX_GAMES = 10_000;

/** Reads a replay of Metasweeper, versions 0 to 4. */
export function parseEvf(bytes: Uint8Array): Replay {
  const file = new ByteReader(FORMAT, bytes);
  const version = file.uint(1);
  if (version > 4) fail({ code: 'unknown-version', format: FORMAT, version });
  const summary = file.uint(1);
  // The settings' bit for question marks is wrong in real files: they are always off.
  file.skip(version >= 3 ? 1 : 0);
  const size = { height: file.uint(1), width: file.uint(1), mines: file.uint(2) };
  const cellSize = file.uint(1);
  const rules = readMode(FORMAT, file.uint(2));
  const bbbv = file.uint(2);
  const microseconds = version === 4 ? readDetails(file, summary) : readOldDetails(file, version);
  const board = file.bitmap(size);
  const list = new EventList();
  if (version === 4) readEvents(file, list);
  else readOldEvents(file, list);
  return {
    format: FORMAT,
    board,
    events: list.events,
    cellSize,
    ...rules,
    date: Math.floor(microseconds / 1000),
    claims: { outcome: summary & WON ? 'won' : undefined, bbbv },
  };
}

/** Skips the game time and the names. Returns when the game began. */
function readDetails(file: ByteReader, summary: number): number {
  file.skip(4 + 2);
  const start = file.uint(8);
  file.skip(8);
  file.skipTexts(summary & CONVERTED ? 6 : 4);
  file.skip(file.uint(2));
  return start;
}

function readOldDetails(file: ByteReader, version: number): number {
  file.skip(3);
  file.skipTexts(4);
  const start = new TextDecoder().decode(file.bytes.subarray(file.at, file.at + 20));
  file.skipTexts(version >= 2 ? 4 : 3);
  return Number.parseInt(start, 10);
}

function readEvents(file: ByteReader, list: EventList): void {
  file.skipTexts(file.uint(2));
  let [ms, x, y] = [0, 0, 0];
  for (let code = file.uint(1); code !== 0; code = file.uint(1)) {
    if (code <= EVF_KINDS.length) {
      ms += file.uint(1);
      x += file.int16();
      y += file.int16();
      list.add(ms, EVF_KINDS[code - 1], x, y);
    } else if (code === 255) {
      ms += file.uint(2);
    } else if (code >= 81 && code <= 99) {
      ms += file.uint(1);
    } else if (CELL_CODES.includes(code) || code === NUMBER_METRIC || code === TEXT_METRIC) {
      // What a cell shows and what a metric reads change nothing in the game.
      ms += file.uint(1);
      file.skip(code === NUMBER_METRIC ? 2 + 8 : 2);
      file.skipTexts(code === TEXT_METRIC ? 1 : 0);
    } else {
      damaged(FORMAT, 'event');
    }
  }
  file.skip(file.uint(2));
}

function readOldEvents(file: ByteReader, list: EventList): void {
  let code = file.uint(1);
  for (; code !== 0 && code !== 255; code = file.uint(1)) {
    const kind = EVF_KINDS[code - 1] ?? damaged(FORMAT, 'event');
    list.add(file.uint(3), kind, file.uint(2), file.uint(2));
  }
  file.skip(code === 0 ? 32 : 0);
}

/** Cuts a series (`.evfs`) into its EVF files. */
export function splitEvfSeries(bytes: Uint8Array): Uint8Array[] {
  const file = new ByteReader('EVFS', bytes);
  const version = file.uint(1);
  if (version !== 0) fail({ code: 'unknown-version', format: file.format, version });
  const checksum = file.uint(2);
  const games: Uint8Array[] = [];
  do {
    const nameEnd = bytes.indexOf(0, file.at);
    file.at = nameEnd + 1;
    // Where the series is cut, its last game is empty or short, and is refused by its number.
    const size = nameEnd >= 0 && file.at + 4 <= bytes.length ? file.uint(4) : undefined;
    const game = bytes.subarray(file.at, file.at + (size ?? 0));
    if (games.push(game) > MAX_GAMES) fail({ code: 'too-many-games', max: MAX_GAMES });
    file.at = size === undefined ? bytes.length : file.at + size + checksum;
  } while (file.at < bytes.length);
  return games;
}
