import { fail } from '../../../core/error.ts';
import { mineCells } from '../layout.ts';
import type { Board } from '../settings.ts';
import { ByteReader } from './bytes.ts';
import { damaged } from './problems.ts';

const MAX_MBF_SIDE = 255;

/** MBF has no signature, but its length follows from its mine count. */
export function hasMbfLength(bytes: Uint8Array): boolean {
  return bytes.length === 4 + 2 * (bytes[2] * 256 + bytes[3]);
}

/** Reads Minesweeper X's `.mbf` and Arbiter's `.abf`, which are one format. */
export function parseMbf(bytes: Uint8Array): Board {
  const file = new ByteReader('MBF', bytes);
  const board = file.mineList(file.boardSize());
  return file.at === bytes.length ? board : damaged('MBF', 'extra-data');
}

/** MBF holds no start cell, so a board's is left out. A side over 255 throws a `PetakError`. */
export function formatMbf(board: Board): Uint8Array<ArrayBuffer> {
  const { width, height } = board;
  if (Math.max(width, height) > MAX_MBF_SIDE) fail({ code: 'too-large-for-mbf', max: MAX_MBF_SIDE });
  const mines = mineCells(board, board.layout);
  return Uint8Array.from([width, height, mines.length >> 8, mines.length & 255, ...mines.flat()]);
}
