import { effect, signal } from '@preact/signals';
import { type Point, samePoint } from '../../core/grid.ts';
import { animates, palette } from '../appearance.ts';
import type { Camera, Zoom } from './camera.ts';
import { type Pointing, Renderer } from './renderer.ts';
import type { Scene } from './scene.ts';

/** The size of a cell in the labelled grid, before it is scaled onto the canvas. Also in styles/board.css. */
const GRID_CELL = 32;

/** Keeps a canvas, and the labelled grid over it, in step with a camera. It paints at most once a frame. */
export class BoardCanvas {
  readonly camera: Camera;
  /** Whether there is anything to pan to or zoom back from. */
  readonly adjustable = signal(false);
  readonly #isTapped: boolean;
  #scene: Scene;
  #pointing: Pointing = {};
  /** There is none until the canvas has its size. */
  #renderer: Renderer | undefined;
  #grid: HTMLElement | null = null;
  #gridTransform = '';
  #frame = 0;

  constructor(camera: Camera, scene: Scene, isTapped = true) {
    this.#isTapped = isTapped;
    this.camera = camera;
    this.#scene = scene;
  }

  /** Returns a function that detaches it. */
  attach(canvas: HTMLCanvasElement, grid: HTMLElement | null): () => void {
    const { camera } = this;
    this.#grid = grid;
    const fit = () => {
      const { width, height } = canvas.getBoundingClientRect();
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
      const coarse = this.#isTapped && matchMedia('(pointer: coarse)').matches;
      camera.resize({ width, height }, { ratio: devicePixelRatio, coarse });
      if (this.#scene.focus) camera.show(this.#scene.focus, this.#renderer ? 1 : Infinity);
      camera.showAll(this.#scene.highlights ?? []);
      this.#renderer = new Renderer(canvas, camera);
      // At once, since a resized canvas is blank.
      this.#paint();
    };
    const observer = new ResizeObserver(fit);
    observer.observe(canvas);
    // Another screen or a page zoom changes the pixel density, perhaps at the same size.
    addEventListener('resize', fit);
    // A phone that is short of memory blanks the canvases of a hidden page.
    canvas.addEventListener('contextrestored', fit);
    const stop = effect(() => {
      if (palette.value) this.redraw();
    });
    return () => {
      observer.disconnect();
      removeEventListener('resize', fit);
      canvas.removeEventListener('contextrestored', fit);
      stop();
      this.#renderer = undefined;
    };
  }

  show(scene: Scene): void {
    const { focus: last, highlights: before = [] } = this.#scene;
    const { focus, highlights = [] } = scene;
    this.#scene = scene;
    if (focus && !(last && samePoint(focus, last))) this.camera.show(focus, 3);
    if (highlights.length !== before.length || highlights.some((cell, i) => !samePoint(cell, before[i])))
      this.camera.showAll(highlights);
    this.redraw();
  }

  get pointing(): Pointing {
    return this.#pointing;
  }

  point(pointing: Pointing): void {
    this.#pointing = { ...this.#pointing, ...pointing };
    this.redraw();
  }

  /** Moves the cursor, if it is visible. */
  moveCursor(cursor: Point): void {
    if (this.#pointing.cursor) this.point({ cursor });
  }

  panBy(dx: number, dy: number): void {
    this.camera.panBy(dx, dy);
    this.redraw();
  }

  zoomTo(zoom: Zoom, anchor?: Point): void {
    this.camera.zoomTo(zoom, anchor);
    this.redraw();
  }

  redraw(): void {
    this.#frame ||= requestAnimationFrame(() => {
      this.#frame = 0;
      this.#paint();
    });
  }

  #paint(): void {
    if (!this.#renderer) return;
    const { isLarge, zoom, left, top, cell } = this.camera;
    this.adjustable.value = isLarge || zoom !== 'auto';
    const transform = `translate(${left}px, ${top}px) scale(${cell / GRID_CELL})`;
    if (transform !== this.#gridTransform) this.#grid?.style.setProperty('transform', transform);
    this.#gridTransform = transform;
    if (this.#renderer.paint(this.#scene, this.#pointing, palette.peek(), animates.peek())) this.redraw();
  }
}
