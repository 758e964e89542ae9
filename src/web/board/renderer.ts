import type { Point } from '../../core/grid.ts';
import type { Palette } from '../art/palette.ts';
import { Brush } from './brush.ts';
import type { Camera } from './camera.ts';
import type { CellBlock } from './cell-block.ts';
import { CellCache } from './cell-cache.ts';
import { paintRulers, paintScrollMarks } from './rulers.ts';
import type { Scene } from './scene.ts';
import { SpriteSheet } from './sprites.ts';

/** What the board draws over any scene. */
export interface Pointing {
  readonly cursor?: Point;
  readonly hover?: Point;
  /** A hold that has just flagged: its ring spreads beyond the fingertip. */
  readonly held?: { readonly cell: Point; readonly since: number };
}

/** What a frame left on the canvas. */
interface Frame {
  readonly cache: CellCache;
  readonly left: number;
  readonly top: number;
  readonly overdrawn: CellBlock;
  readonly pointed: Point | undefined;
}

const HOLD_RING_MS = 450;

/**
 * Paints a scene on a canvas as its camera sees it, with the rulers. While the camera is still, a frame repaints only
 * the cells that have changed or were drawn over. A resized canvas needs a new renderer.
 */
export class Renderer {
  readonly #context: CanvasRenderingContext2D | null;
  readonly #camera: Camera;
  #last: Frame | undefined;

  constructor(canvas: HTMLCanvasElement, camera: Camera) {
    this.#context = canvas.getContext('2d');
    this.#camera = camera;
  }

  /** Returns whether something is still moving. */
  paint(scene: Scene, { cursor, hover, held }: Pointing, palette: Palette, animate: boolean): boolean {
    const context = this.#context;
    if (!context) return false;
    const camera = this.#camera;
    const { view, ratio, left, top } = camera;
    const now = performance.now();
    const age = animate ? now - scene.since : Infinity;
    const heldFor = held ? (now - held.since) / HOLD_RING_MS : 1;
    const cache = this.#findCache(palette);
    const kept = this.#reusableFrame(cache);

    if (!kept) context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    const pointed = cursor ?? hover;
    if (camera.surround === 'rulers' && (!kept || kept.pointed !== pointed)) {
      const only = kept && [kept.pointed, pointed].filter((cell) => cell !== undefined);
      paintRulers(context, camera, palette, pointed, only);
    }
    if (camera.surround !== 'none' && !kept) paintScrollMarks(context, camera, palette);

    context.save();
    context.beginPath();
    context.rect(
      Math.floor(view.left * ratio),
      Math.floor(view.top * ratio),
      Math.ceil(view.width * ratio),
      Math.ceil(view.height * ratio),
    );
    context.clip();
    const brush = new Brush(context, camera, cache, kept?.overdrawn ?? camera.visible);
    scene.paint(brush, age);
    if (hover) brush.tint(hover, 'gold', 0.22);
    if (cursor) brush.frame(cursor, 'steel');
    if (held && heldFor < 1) {
      const radius = 52 + (animate ? 30 * heldFor : 0);
      brush.circle(held.cell, radius / camera.cell, 'gold', 1 - heldFor / 2, 7 / camera.cell);
    }
    context.restore();

    this.#last = { cache, left, top, overdrawn: brush.overdrawn, pointed };
    return age < scene.duration || heldFor < 1;
  }

  /** The last frame, unless the view has changed or it drew beyond the board, where no cell can cover that. */
  #reusableFrame(cache: CellCache): Frame | undefined {
    const { board, left, top } = this.#camera;
    const last = this.#last;
    if (last?.cache !== cache || last.left !== left || last.top !== top) return undefined;
    const block = last.overdrawn;
    const isOnBoard =
      block.left >= 0 && block.low >= 0 && block.right < board.width && block.high < board.height;
    return isOnBoard ? last : undefined;
  }

  /** The cache from the last frame, unless the zoom or the theme has changed. */
  #findCache(palette: Palette): CellCache {
    const { board, view, cell, ratio } = this.#camera;
    const size = Math.round(cell * ratio);
    const kept = this.#last?.cache;
    if (kept?.sprites.size === size && kept.sprites.palette === palette) return kept;
    const width = Math.min(board.width, Math.ceil(view.width / cell) + 2);
    const height = Math.min(board.height, Math.ceil(view.height / cell) + 2);
    return new CellCache({ width, height }, new SpriteSheet(size, palette));
  }
}
