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
  #scene: Scene;
  #pointing: Pointing = {};
  #draw: (() => boolean) | undefined;
  #frame = 0;
  #sized = false;

  constructor(camera: Camera, scene: Scene) {
    this.camera = camera;
    this.#scene = scene;
  }

  /** Returns a function that detaches it. */
  attach(canvas: HTMLCanvasElement, grid: HTMLElement | null): () => void {
    const { camera } = this;
    const renderer = new Renderer(canvas, camera);
    this.#draw = () => {
      this.adjustable.value = camera.isLarge || camera.zoom !== 'auto';
      grid?.style.setProperty(
        'transform',
        `translate(${camera.left}px, ${camera.top}px) scale(${camera.cell / GRID_CELL})`,
      );
      return renderer.paint(this.#scene, this.#pointing, palette.peek(), animates.peek());
    };
    const fit = () => {
      const { width, height } = canvas.getBoundingClientRect();
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
      const coarse = matchMedia('(pointer: coarse)').matches;
      camera.resize({ width, height }, { ratio: devicePixelRatio, coarse });
      if (this.#scene.focus) camera.show(this.#scene.focus, this.#sized ? 1 : Infinity);
      camera.showAll(this.#scene.highlights ?? []);
      this.#sized = true;
      // At once, since a resized canvas is blank.
      this.#paint();
    };
    const observer = new ResizeObserver(fit);
    observer.observe(canvas);
    // Another screen or a page zoom changes the pixel density, perhaps at the same size.
    addEventListener('resize', fit);
    const stop = effect(() => {
      if (palette.value) this.redraw();
    });
    return () => {
      observer.disconnect();
      removeEventListener('resize', fit);
      stop();
      this.#draw = undefined;
    };
  }

  show(scene: Scene): void {
    const { focus: last, highlights: before = [] } = this.#scene;
    const { focus, highlights = [] } = scene;
    this.#scene = scene;
    if (focus && (focus.x !== last?.x || focus.y !== last.y)) this.camera.show(focus, 3);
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
    if (this.#sized && this.#draw?.()) this.redraw();
  }
}
