import { FIGURES, type FigureName, type Shape } from '../art/figures.ts';
import type { Colour, Palette } from '../art/palette.ts';

export const FONT = '"Plus Jakarta Sans", system-ui, sans-serif';

/** A figure, a cell's ground, or a digit. */
export type Stamp = FigureName | 'tile' | 'tile-other' | 'floor' | 'floor-other' | `n${number}`;

/** Draws each picture once at the cell's size in device pixels, since copying is far quicker than drawing. */
export class Stamps {
  readonly size: number;
  readonly palette: Palette;
  readonly #drawn = new Map<Stamp, HTMLCanvasElement>();

  constructor(size: number, palette: Palette) {
    this.size = size;
    this.palette = palette;
  }

  get(stamp: Stamp): HTMLCanvasElement {
    let canvas = this.#drawn.get(stamp);
    if (!canvas) {
      canvas = Object.assign(document.createElement('canvas'), { width: this.size, height: this.size });
      const context = canvas.getContext('2d');
      if (context) this.#draw(context, stamp);
      this.#drawn.set(stamp, canvas);
    }
    return canvas;
  }

  #draw(context: CanvasRenderingContext2D, stamp: Stamp): void {
    const { size, palette } = this;
    const gap = Math.max(1, Math.round(size / 36));
    const slab = (colour: Colour, lift: number) => {
      context.fillStyle = palette[colour];
      context.beginPath();
      context.roundRect(gap, gap, size - 2 * gap, size - 2 * gap - lift, size * 0.15);
      context.fill();
    };
    if (stamp === 'floor' || stamp === 'floor-other') slab(stamp, 0);
    else if (stamp === 'tile' || stamp === 'tile-other') {
      slab('tile-edge', 0);
      slab(stamp, Math.round(size * 0.08));
    } else if (stamp in FIGURES) drawFigure(context, FIGURES[stamp as FigureName], size, palette);
    else {
      context.font = `800 ${size * 0.6}px ${FONT}`;
      context.textAlign = 'center';
      context.fillStyle = palette[stamp as Colour];
      context.fillText(
        stamp.slice(1),
        size / 2,
        (size + context.measureText('1').actualBoundingBoxAscent) / 2,
      );
    }
  }
}

function drawFigure(
  context: CanvasRenderingContext2D,
  shapes: readonly Shape[],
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
