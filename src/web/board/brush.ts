import type { Point } from '../../core/grid.ts';
import type { Drawing } from '../art/illustrations.ts';
import type { Colour } from '../art/palette.ts';
import type { Camera } from './camera.ts';
import { type CellBlock, emptyBlock, extendBlock } from './cell-block.ts';
import type { CellCache } from './cell-cache.ts';
import { FONT, type Sprite, type SpriteSheet } from './sprites.ts';

/** A covered cell, or an open one. */
type Ground = 'tile' | 'floor';

/** Alternates two shades, which makes cells easier to count. */
function chequered(kind: Ground, x: number, y: number): Sprite {
  if ((x + y) % 2 === 0) return kind;
  return kind === 'tile' ? 'tile-other' : 'floor-other';
}

/** Paints one frame. Places and lengths are in cells, whole or not, so a scene knows nothing of zoom or pixels. */
export class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera: Camera;
  readonly #cache: CellCache;
  readonly #sprites: SpriteSheet;
  readonly #size: number;
  readonly #left: number;
  readonly #top: number;
  readonly #stale: CellBlock;
  readonly visible: Readonly<CellBlock>;
  /** Holds all that was drawn over the cells, which the next frame must wipe away. */
  readonly overdrawn = emptyBlock();

  /** `stale` holds the cells that the canvas does not show as the cache has them. */
  constructor(context: CanvasRenderingContext2D, camera: Camera, cache: CellCache, stale: CellBlock) {
    const { ratio, left, top } = camera;
    this.#context = context;
    this.#camera = camera;
    this.#cache = cache;
    this.#sprites = cache.sprites;
    this.#size = cache.sprites.size;
    this.#left = Math.round(left * ratio);
    this.#top = Math.round(top * ratio);
    this.#stale = { ...stale };
    this.visible = camera.visible;
    context.lineCap = 'round';
    context.lineJoin = 'round';
  }

  eachCell(paint: (x: number, y: number) => void): void {
    const { left, right, low, high } = this.visible;
    for (let y = low; y <= high; y++) for (let x = left; x <= right; x++) paint(x, y);
  }

  /** Draws every visible cell: its ground, and what is on it. Call it first, since it paints over the last frame. */
  drawCells(
    groundAt: (x: number, y: number) => Ground,
    faceAt?: (x: number, y: number) => Sprite | undefined,
  ): void {
    const camera = this.#camera;
    const { visible } = this;
    const stale = this.#stale;
    this.eachCell((x, y) => {
      if (this.#cache.set(x, camera.flip(y), chequered(groundAt(x, y), x, y), faceAt?.(x, y)))
        extendBlock(stale, x, y);
    });
    const [left, right] = [Math.max(stale.left, visible.left), Math.min(stale.right, visible.right)];
    const [low, high] = [Math.max(stale.low, visible.low), Math.min(stale.high, visible.high)];
    if (left > right || low > high) return;
    const firstRow = Math.min(camera.flip(low), camera.flip(high));
    this.#context.globalAlpha = 1;
    this.#cache.copyTo(
      this.#context,
      this.#left,
      this.#top,
      [left, right - left + 1],
      [firstRow, high - low + 1],
    );
  }

  sprite(sprite: Sprite | Drawing, x: number, y: number, scale = 1, alpha = 1): void {
    if (scale <= 0 || alpha <= 0) return;
    extendBlock(this.overdrawn, x, y, scale / 2);
    const size = this.#size * scale;
    this.#context.globalAlpha = alpha;
    this.#context.drawImage(
      this.#sprites.get(sprite),
      this.#middleX(x) - size / 2,
      this.#middleY(y) - size / 2,
      size,
      size,
    );
  }

  ground(kind: Ground, x: number, y: number, scale = 1): void {
    this.sprite(chequered(kind, x, y), x, y, scale);
  }

  tint({ x, y }: Point, colour: Colour, alpha: number): void {
    extendBlock(this.overdrawn, x, y);
    this.#box(x, y, 0.94, 0.94, 0.15, colour, alpha).fill();
  }

  /** Outlines a cell. The dark line under the colour keeps it visible on any ground, and in greyscale. */
  frame({ x, y }: Point, colour: Colour, dashed = false): void {
    extendBlock(this.overdrawn, x, y, 0.51);
    for (const [ink, width] of [
      ['outline', 0.13],
      [colour, 0.075],
    ] as const) {
      const context = this.#box(x, y, 0.88, 0.88, 0.15, ink, 1);
      context.lineWidth = this.#size * width;
      context.setLineDash(dashed && ink === colour ? [this.#size * 0.1, this.#size * 0.16] : []);
      context.stroke();
    }
    this.#context.setLineDash([]);
  }

  line(points: readonly Point[], colour: Colour, width: number, alpha = 1): void {
    const context = this.#begin(colour, alpha);
    for (const { x, y } of points) {
      extendBlock(this.overdrawn, x, y, width);
      context.lineTo(this.#middleX(x), this.#middleY(y));
    }
    context.lineWidth = this.#size * width;
    context.stroke();
  }

  /** A disc, or with a width a ring. */
  circle({ x, y }: Point, radius: number, colour: Colour, alpha: number, width = 0): void {
    extendBlock(this.overdrawn, x, y, radius + width);
    const context = this.#begin(colour, alpha);
    context.arc(this.#middleX(x), this.#middleY(y), radius * this.#size, 0, 2 * Math.PI);
    context.lineWidth = width * this.#size;
    if (width) context.stroke();
    else context.fill();
  }

  /** A bar along the foot of a cell, filled to `share`. */
  bar({ x, y }: Point, share: number, colour: Colour): void {
    extendBlock(this.overdrawn, x, y);
    const foot = y + (this.#camera.board.upward ? -0.43 : 0.43);
    this.#box(x, foot, 0.8, 0.13, 0.065, 'outline', 1).fill();
    if (share > 0) this.#box(x - 0.37 * (1 - share), foot, 0.74 * share, 0.075, 0.037, colour, 1).fill();
  }

  /** Text, with a dark rim unless it is known to stand out from its ground. */
  write(text: string, { x, y }: Point, height: number, colour: Colour, { rim = true, alpha = 1 } = {}): void {
    // No letter is much wider than it is high.
    extendBlock(this.overdrawn, x, y, height * (0.55 * text.length + 0.3));
    const context = this.#begin(colour, alpha);
    context.font = `800 ${this.#size * height}px ${FONT}`;
    context.textAlign = 'center';
    const baseline = this.#middleY(y) + this.#size * height * 0.34;
    if (rim) {
      context.strokeStyle = this.#sprites.palette.outline;
      context.lineWidth = this.#size * height * 0.28;
      context.strokeText(text, this.#middleX(x), baseline);
    }
    context.fillText(text, this.#middleX(x), baseline);
  }

  /** The device pixel at the middle of a column. */
  #middleX(x: number): number {
    return this.#left + (x + 0.5) * this.#size;
  }

  #middleY(y: number): number {
    return this.#top + (this.#camera.flip(y) + 0.5) * this.#size;
  }

  #box(x: number, y: number, width: number, height: number, radius: number, colour: Colour, alpha: number) {
    const size = this.#size;
    const context = this.#begin(colour, alpha);
    context.roundRect(
      this.#middleX(x - width / 2),
      this.#middleY(y) - (height * size) / 2,
      width * size,
      height * size,
      radius * size,
    );
    return context;
  }

  #begin(colour: Colour, alpha: number): CanvasRenderingContext2D {
    const context = this.#context;
    context.globalAlpha = Math.max(0, alpha);
    context.fillStyle = this.#sprites.palette[colour];
    context.strokeStyle = this.#sprites.palette[colour];
    context.beginPath();
    return context;
  }
}
