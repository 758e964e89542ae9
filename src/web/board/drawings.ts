import type { Drawing } from '../art/illustrations.ts';
import type { SpriteSheet } from './sprites.ts';

const drawn = new WeakMap<SpriteSheet, Map<Drawing, HTMLCanvasElement>>();

/** A picture that is no part of the first load, drawn once at a sheet's size and in its colours. */
export function drawnOn(sheet: SpriteSheet, drawing: Drawing): HTMLCanvasElement {
  const known = drawn.get(sheet) ?? new Map<Drawing, HTMLCanvasElement>();
  const kept = known.get(drawing);
  if (kept) return kept;
  const { size, palette } = sheet;
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  drawn.set(sheet, known.set(drawing, canvas));
  const context = canvas.getContext('2d');
  if (!context) return canvas;
  context.scale(size / 100, size / 100);
  for (const [path, colour, width] of drawing) {
    const ink = palette[colour];
    Object.assign(context, {
      fillStyle: ink,
      strokeStyle: ink,
      lineWidth: width,
      lineCap: 'round',
      lineJoin: 'round',
    });
    if (width) context.stroke(new Path2D(path));
    else context.fill(new Path2D(path));
  }
  return canvas;
}
