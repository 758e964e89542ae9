import { sha1 } from '@noble/hashes/legacy.js';
import { fail } from '../../../core/error.ts';
import { type Cell, checkSize } from '../../../core/grid.ts';
import { type Board, boardSettings } from '../settings.ts';
import { fromHex, parseBitmapBoard } from './bytes.ts';
import { damaged, truncated } from './problems.ts';

const FORMAT = 'Tatham';
/** The size and options such as `n99` and `a`, then `:` before a description or `#` before a seed. */
const GAME_ID =
  /(?:^|[#\s"'<(])(\d{1,9})(?:x(\d{1,9}))?(?:[nxy]\d{1,9}|a){0,4}([:#])([^\s"'<>)#]+)["'>).]{0,3}$/;

/** Reads the game ID of Simon Tatham's Mines that ends a line, alone or in a link. Undefined if there is none. */
export function parseTathamId(line: string): Board | undefined {
  const text = line
    .replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .toLowerCase()
    .replace(/(\d[,:]) {1,9}(?=[\dmu])/g, '$1');
  const [, width, height, mark, description] = GAME_ID.exec(text) ?? [];
  // One number is a size too, so a time of day in a title would pass for an ID.
  if (!width || (!height && /^\d\d(:\d\d)?$/.test(description))) return undefined;
  if (mark === '#') fail({ code: 'id-without-mines' });
  return readDescription(Number(width), Number(height ?? width), description);
}

/** Reads the part of a game ID after its colon, in lower case. */
export function readDescription(width: number, height: number, description: string): Board {
  if (description.startsWith('r')) fail({ code: 'id-without-mines' });
  checkSize({ width, height });
  const [, x, y, form, digits] =
    /^(?:(\d{1,9}),(\d{1,9}),)?([mu]?)([0-9a-f]*)[.,]?$/.exec(description) ?? damaged(FORMAT, 'character');
  const cells = width * height;
  if (digits.length < Math.ceil(cells / 4)) truncated(FORMAT);
  if (digits.length > 2 * Math.ceil(cells / 8)) damaged(FORMAT, 'extra-data');
  const bytes = fromHex(digits);
  if (form === 'm') unmask(bytes, cells);
  const start: Cell | undefined = x === undefined ? undefined : [Number(x), Number(y)];
  const board = { ...parseBitmapBoard({ width, height }, bytes), ...(start && { start }) };
  // The settings refuse a start cell that is off the board or on a mine.
  boardSettings(board);
  return board;
}

/** Each half of the bitmap is hidden under a stream made from the other. */
function unmask(bytes: Uint8Array, cells: number): void {
  const first = bytes.subarray(0, bytes.length >> 1);
  const second = bytes.subarray(first.length);
  const usedBits = 0xff << (bytes.length * 8 - cells);
  bytes[bytes.length - 1] &= usedBits;
  applyMask(second, first);
  bytes[bytes.length - 1] &= usedBits;
  applyMask(first, second);
}

function applyMask(target: Uint8Array, seed: Uint8Array): void {
  const hash = sha1.create().update(seed);
  for (let at = 0; at < target.length; at += 20) {
    const mask = hash
      .clone()
      .update(new TextEncoder().encode(String(at / 20)))
      .digest();
    for (let i = 0; i < 20 && at + i < target.length; i++) target[at + i] ^= mask[i];
  }
}
