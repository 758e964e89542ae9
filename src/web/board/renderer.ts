import type { Point } from '../../core/grid.ts';
import type { Palette } from '../art/palette.ts';
import { Brush } from './brush.ts';
import { type Camera, RULER } from './camera.ts';
import { CellCache } from './cell-cache.ts';
import type { Scene } from './scene.ts';
import { FONT, SpriteSheet } from './sprites.ts';

/** What the board draws over any scene. */
export interface Pointing {
  readonly cursor?: Point;
  readonly hover?: Point;
  /** A hold that has just flagged: its ring spreads beyond the fingertip. */
  readonly held?: { readonly cell: Point; readonly since: number };
}

const HOLD_RING_MS = 450;

/** Paints a scene on a canvas as its camera sees it, with the rulers. */
export class Renderer {
  readonly #canvas: HTMLCanvasElement;
  readonly #camera: Camera;
  #cache: CellCache | undefined;

  constructor(canvas: HTMLCanvasElement, camera: Camera) {
    this.#canvas = canvas;
    this.#camera = camera;
  }

  /** Returns whether something is still moving. */
  paint(scene: Scene, { cursor, hover, held }: Pointing, palette: Palette, animate: boolean): boolean {
    const context = this.#canvas.getContext('2d');
    if (!context) return false;
    const camera = this.#camera;
    const { view, ratio } = camera;
    const now = performance.now();
    const age = animate ? now - scene.since : Infinity;
    const heldFor = held ? (now - held.since) / HOLD_RING_MS : 1;

    context.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    context.save();
    context.beginPath();
    context.rect(
      Math.floor(view.left * ratio),
      Math.floor(view.top * ratio),
      Math.ceil(view.width * ratio),
      Math.ceil(view.height * ratio),
    );
    context.clip();
    const brush = new Brush(context, camera, this.#cacheFor(palette));
    scene.paint(brush, age);
    if (hover) brush.tint(hover, 'gold', 0.22);
    if (cursor) brush.frame(cursor, 'steel');
    if (held && heldFor < 1)
      brush.circle(
        held.cell,
        (52 + (animate ? 30 * heldFor : 0)) / camera.cell,
        'gold',
        1 - heldFor / 2,
        7 / camera.cell,
      );
    context.restore();

    if (camera.surround === 'rulers') this.#rulers(context, brush, palette, cursor ?? hover);
    if (camera.surround !== 'none') this.#scrollMarks(context, palette);
    return age < scene.duration || heldFor < 1;
  }

  /** The cache from the last frame, unless the zoom, the theme or the room has changed. */
  #cacheFor(palette: Palette): CellCache {
    const { board, view, cell, ratio } = this.#camera;
    const size = Math.round(cell * ratio);
    const width = Math.min(board.width, Math.ceil(view.width / cell) + 2);
    const height = Math.min(board.height, Math.ceil(view.height / cell) + 2);
    const kept = this.#cache;
    const sprites =
      kept?.sprites.size === size && kept.sprites.palette === palette
        ? kept.sprites
        : new SpriteSheet(size, palette);
    this.#cache =
      kept?.sprites === sprites && kept.width >= width && kept.height >= height
        ? kept
        : new CellCache({ width, height }, sprites);
    return this.#cache;
  }

  #rulers(
    context: CanvasRenderingContext2D,
    brush: Brush,
    palette: Palette,
    pointed: Point | undefined,
  ): void {
    const { board, view, cell, ratio, left, top } = this.#camera;
    const { visible } = brush;
    const inView = (middle: number, start: number, length: number) =>
      middle / ratio > start + 4 && middle / ratio < start + length - 4;
    const label = (index: number, isPointed: boolean, x: number, y: number) => {
      context.fillStyle = isPointed ? palette.ink : palette.muted;
      context.fillText(String(index), x, y, (RULER - 2) * ratio);
    };
    context.font = `600 ${10.5 * ratio}px ${FONT}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';

    const edge = board.upward
      ? Math.min(top + board.height * cell, view.top + view.height) + RULER / 2
      : Math.max(top, view.top) - RULER / 2;
    const every = cell < 8 * String(visible.right).length + 1 ? 5 : 1;
    for (let x = visible.left; x <= visible.right; x++) {
      if (x % every === 0 && inView(brush.middleX(x), view.left, view.width))
        label(x, x === pointed?.x, brush.middleX(x), edge * ratio);
    }
    const side = Math.max(left, view.left) - RULER / 2;
    for (let y = visible.low; y <= visible.high; y++) {
      if ((cell >= 13 || y % 5 === 0) && inView(brush.middleY(y), view.top, view.height))
        label(y, y === pointed?.y, side * ratio, brush.middleY(y));
    }
    context.textBaseline = 'alphabetic';
  }

  /** Thin bars that show how much of the board is out of view. */
  #scrollMarks(context: CanvasRenderingContext2D, palette: Palette): void {
    const { board, view, cell, ratio, left, top } = this.#camera;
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
}
