import type { Point } from '../../core/grid.ts';
import type { Palette } from '../art/palette.ts';
import { type Camera, RULER } from './camera.ts';
import { FONT } from './sprites.ts';

const LABEL_WIDTH = RULER - 2;
const LABEL_HEIGHT = 12;

/**
 * Numbers the columns and rows in view, with those of the `pointed` cell in a stronger ink. With `only`, it replaces
 * just the numbers of those cells.
 */
export function paintRulers(
  context: CanvasRenderingContext2D,
  camera: Camera,
  palette: Palette,
  pointed: Point | undefined,
  only?: readonly Point[],
): void {
  const { board, view, cell, ratio, left, top, visible } = camera;
  const inView = (middle: number, start: number, length: number) =>
    middle > start + 4 && middle < start + length - 4;
  function label(index: number, isPointed: boolean, x: number, y: number, width: number): void {
    if (only)
      context.clearRect(
        (x - width / 2) * ratio,
        (y - LABEL_HEIGHT / 2) * ratio,
        width * ratio,
        LABEL_HEIGHT * ratio,
      );
    context.fillStyle = isPointed ? palette.ink : palette.muted;
    context.fillText(String(index), x * ratio, y * ratio, LABEL_WIDTH * ratio);
  }
  context.font = `600 ${10.5 * ratio}px ${FONT}`;
  context.textAlign = 'center';
  context.textBaseline = 'middle';

  const edge = board.upward
    ? Math.min(top + board.height * cell, view.top + view.height) + RULER / 2
    : Math.max(top, view.top) - RULER / 2;
  const every = cell < 8 * String(visible.right).length + 1 ? 5 : 1;
  for (let x = visible.left; x <= visible.right; x++) {
    const middle = left + (x + 0.5) * cell;
    if (only?.every((other) => other.x !== x)) continue;
    if (x % every === 0 && inView(middle, view.left, view.width))
      label(x, x === pointed?.x, middle, edge, Math.min(RULER - 1, every * cell));
  }
  const side = Math.max(left, view.left) - RULER / 2;
  for (let y = visible.low; y <= visible.high; y++) {
    const middle = top + (camera.flip(y) + 0.5) * cell;
    if (only?.every((other) => other.y !== y)) continue;
    if ((cell > LABEL_HEIGHT || y % 5 === 0) && inView(middle, view.top, view.height))
      label(y, y === pointed?.y, side, middle, RULER - 1);
  }
  context.textBaseline = 'alphabetic';
}

/** Thin bars that show how much of the board is out of view. */
export function paintScrollMarks(context: CanvasRenderingContext2D, camera: Camera, palette: Palette): void {
  const { board, view, cell, ratio, left, top } = camera;
  const thumb = (start: number, room: number, corner: number, length: number) => {
    if (length <= room + 1) return undefined;
    const size = Math.max(24, (room * room) / length);
    return [(start + ((start - corner) / (length - room)) * (room - size)) * ratio, size * ratio];
  };
  const across = thumb(view.left, view.width, left, board.width * cell);
  const down = thumb(view.top, view.height, top, board.height * cell);
  const thick = 3 * ratio;
  context.fillStyle = palette.muted;
  context.beginPath();
  if (across)
    context.roundRect(
      across[0],
      (board.upward ? 2 : view.top + view.height + 2) * ratio,
      across[1],
      thick,
      thick,
    );
  if (down) context.roundRect((view.left + view.width + 2) * ratio, down[0], thick, down[1], thick);
  context.fill();
}
