import type { Point } from '../../core/grid.ts';
import type { Body } from '../screen/bars.ts';
import type { Canvas } from '../screen/canvas.ts';

const TEXT_WIDTH = 52;
/** The board's place is that of the largest, so that the text never moves. */
const BOARD_ROOM = { width: 21, height: 10 };
/** A result takes no Enter for this long, so that a held or hurried key does not dismiss it unread. */
export const UNREAD_MS = 350;

/** The text goes beside a small board, or under it in a window that is narrow and tall. */
export function placeBoardAndText(
  canvas: Canvas,
  { top, floor }: Body,
  boardWidth: number,
): { corner: Point; text: Point; width: number } {
  const isStacked = canvas.width < 56 && floor - top >= BOARD_ROOM.height + 6;
  const room = isStacked ? 0 : BOARD_ROOM.width;
  const width = Math.min(TEXT_WIDTH, canvas.width - room - 2);
  const left = (canvas.width - room - width) >> 1;
  const y = top + Math.max(0, Math.min(isStacked ? 1 : Infinity, (floor - top - 14) >> 1));
  return {
    corner: { x: isStacked ? (canvas.width - boardWidth) >> 1 : left, y },
    text: { x: left + room, y: isStacked ? y + BOARD_ROOM.height : y },
    width,
  };
}
