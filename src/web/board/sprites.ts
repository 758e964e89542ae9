import { type Drawing, ILLUSTRATIONS, type IllustrationName } from '../art/illustrations.ts';
import type { Colour, Palette } from '../art/palette.ts';

export const FONT = '"Plus Jakarta Sans", system-ui, sans-serif';

/** An illustration, a cell's ground, or a digit. */
export type Sprite = IllustrationName | 'tile' | 'tile-other' | 'floor' | 'floor-other' | `n${number}`;

/** Draws each picture once at the cell's size in device pixels, since copying is far quicker than drawing. */
export class SpriteSheet {
  readonly size: number;
  readonly palette: Palette;
  readonly #drawn = new Map<Sprite | Drawing, HTMLCanvasElement>();

  constructor(size: number, palette: Palette) {
    this.size = size;
    this.palette = palette;
  }

  get(sprite: Sprite | Drawing): HTMLCanvasElement {
    let canvas = this.#drawn.get(sprite);
    if (!canvas) {
      canvas = Object.assign(document.createElement('canvas'), { width: this.size, height: this.size });
      const context = canvas.getContext('2d');
      if (context && typeof sprite === 'string') this.#draw(context, sprite);
      if (context && typeof sprite !== 'string') drawIllustration(context, sprite, this.size, this.palette);
      this.#drawn.set(sprite, canvas);
    }
    return canvas;
  }

  #draw(context: CanvasRenderingContext2D, sprite: Sprite): void {
    const { size, palette } = this;
    const gap = Math.max(1, Math.round(size / 36));
    const roundedSquare = (colour: Colour, lift: number) => {
      context.fillStyle = palette[colour];
      context.beginPath();
      context.roundRect(gap, gap, size - 2 * gap, size - 2 * gap - lift, size * 0.15);
      context.fill();
    };
    if (palette['tile-light'] && /^(tile|floor)/.test(sprite))
      drawClassicGround(context, sprite, size, palette);
    else if (sprite === 'floor' || sprite === 'floor-other') roundedSquare(sprite, 0);
    else if (sprite === 'tile' || sprite === 'tile-other') {
      roundedSquare('tile-edge', 0);
      roundedSquare(sprite, Math.round(size * 0.08));
    } else if (sprite in ILLUSTRATIONS)
      drawIllustration(context, ILLUSTRATIONS[sprite as IllustrationName], size, palette);
    else {
      context.font = `800 ${size * 0.6}px ${FONT}`;
      context.textAlign = 'center';
      context.fillStyle = palette[sprite as Colour];
      context.fillText(
        sprite.slice(1),
        size / 2,
        (size + context.measureText('1').actualBoundingBoxAscent) / 2,
      );
    }
  }
}

function drawClassicGround(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  size: number,
  palette: Palette,
): void {
  const fill = (colour: Colour, path: string) => {
    context.fillStyle = palette[colour];
    context.fill(new Path2D(path));
  };
  const square = (from: number, to: number) => `M${from} ${from}H${to}V${to}H${from}Z`;
  const bevel = Math.max(2, Math.round(size / 9));
  if (sprite.startsWith('floor')) {
    fill('tile', square(0, size));
    fill('floor', square(Math.max(1, Math.round(size / 32)), size));
  } else {
    fill('tile-edge', square(0, size));
    fill('tile-light', `M0 0H${size}L0 ${size}Z`);
    fill('tile', square(bevel, size - bevel));
  }
}

function drawIllustration(
  context: CanvasRenderingContext2D,
  shapes: Drawing,
  size: number,
  palette: Palette,
): void {
  context.scale(size / 100, size / 100);
  context.lineCap = 'round';
  context.lineJoin = 'round';
  for (const [path, colour, width] of shapes) {
    context.fillStyle = palette[colour];
    context.strokeStyle = palette[colour];
    context.lineWidth = width ?? 0;
    if (width) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
}
