import { checkSize, type Size } from '../../../core/grid.ts';
import { type Board, LEVEL_NAMES, LEVELS } from '../settings.ts';
import { parseBitmapBoard } from './bytes.ts';
import { damaged, truncated } from './problems.ts';

const FORMAT = 'PTTACG';

/** Reads `b=SIZE&m=DATA`, alone or in a link of the ZiNi calculator or LlamaSweeper. Undefined if there is none. */
export function parsePttacg(line: string): Board | undefined {
  const field = (name: string) =>
    new RegExp(`(?:^|[?&#;\\s"'])${name}=([^&#\\s"'<>)]*)`, 'i').exec(line)?.[1];
  const [code, data] = [field('b'), field('m')];
  if (code === undefined) return undefined;
  if (data === undefined) truncated(FORMAT);
  if (!/^[0-9a-v]*$/i.test(data)) damaged(FORMAT, 'character');
  const size = parseSize(code);
  checkSize(size);
  // With no mine count and no checksum, the length is the only sign of a cut link.
  const digits = Math.ceil((size.width * size.height) / 5);
  if (data.length < digits) truncated(FORMAT);
  if (data.length > digits) damaged(FORMAT, 'extra-data');
  const bitmap = new Uint8Array(Math.ceil((size.width * size.height) / 8));
  for (let bit = 0; bit < Math.min(data.length * 5, bitmap.length * 8); bit++) {
    const digit = Number.parseInt(data[Math.floor(bit / 5)], 32);
    bitmap[bit >> 3] |= ((digit >> (4 - (bit % 5))) & 1) << (7 - (bit & 7));
  }
  return parseBitmapBoard(size, bitmap);
}

function parseSize(code: string): Size {
  if (/^[1-3]$/.test(code)) return LEVELS[LEVEL_NAMES[Number(code) - 1]];
  if (!/^\d{2,8}$/.test(code)) damaged(FORMAT, 'header');
  const half = code.length >> 1;
  return { width: Number(code.slice(0, half)), height: Number(code.slice(half)) };
}
