import { fail } from '../core/error.ts';
import type { Position } from '../core/game.ts';
import type { Size } from '../core/grid.ts';
import type { AnyGameTypes } from './list.ts';
import { decodeLayout, fromBitmap, mineCount, toBitmap } from './mines/layout.ts';
import { boardSettings, checkSettings, type MinesSettings } from './mines/settings.ts';

/** The one game that is played against the clock, and so the one that has challenges and ghosts. */
export const CHALLENGE_GAME = 'mines';

/** A side fits a byte, and the link of the largest board still makes a QR code that a phone can read. */
export const CHALLENGE_LIMITS = { side: 255, cells: 2500 };

const NO_START = 255;

/** Whether a game with these settings is played from the beginning under the usual rules. */
export function canHaveGhost(game: string, settings: object): boolean {
  return game === CHALLENGE_GAME && !('mode' in settings);
}

/** The share of the safe cells that is open. Unlike solved 3BV, it tells the player nothing about the mines. */
export function clearedShare(position: AnyGameTypes['position'] | Position): number {
  if (!('rows' in position)) return 0;
  const open = position.rows.join('').replace(/\D/g, '').length;
  return open / (position.width * position.height - position.mines);
}

export function fitsChallenge({ width, height }: Size): boolean {
  return Math.max(width, height) <= CHALLENGE_LIMITS.side && width * height <= CHALLENGE_LIMITS.cells;
}

/** A laid board as its width, height, start column and row, and a bit for each cell. */
export function packBoard(data: object): Uint8Array {
  const settings = checkSettings(data);
  const { width, height, layout, start = [NO_START, NO_START] } = settings;
  if (!fitsChallenge(settings)) fail({ code: 'too-long-for-link' });
  if (layout === undefined) fail({ code: 'board-not-laid' });
  return Uint8Array.of(width, height, ...start, ...toBitmap(decodeLayout(layout, settings)));
}

/** The settings of a given board, whatever kind it was for its sender: a link's mines are no secret. */
export function unpackBoard(bytes: Uint8Array): MinesSettings {
  const [width, height, x, y] = bytes;
  const cells = width * height;
  const bitmap = bytes.subarray(4);
  if (!(cells <= CHALLENGE_LIMITS.cells) || bitmap.length !== Math.ceil(cells / 8))
    fail({ code: 'damaged-link' });
  const layout = fromBitmap(bitmap, cells);
  const startsOnMine = x !== NO_START && (x >= width || layout[y * width + x] !== 0);
  if (startsOnMine || mineCount(layout) === cells) fail({ code: 'damaged-link' });
  return boardSettings({ width, height, layout, ...(x !== NO_START && { start: [x, y] }) });
}
