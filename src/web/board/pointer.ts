import { clamp, distance, type Point } from '../../core/grid.ts';
import type { PathKind } from '../../core/pointer-path.ts';
import type { MouseButton } from '../../games/mines/mouse-buttons.ts';
import { defineMeaning } from '../gestures.ts';
import { preferences } from '../preferences.ts';
import type { BoardCanvas } from './board-canvas.ts';
import { Stroke, type StrokeInput } from './stroke.ts';
import { TouchGestures } from './touch.ts';

/** What a screen wants to know of its board. A cell is undefined off the board. */
export interface BoardInput {
  /** A tap, Enter or Space, a screen reader's click, or, unless `button` is given, a left click. */
  choose?(cell: Point, by: 'touch' | 'mouse' | 'key'): void;
  /** A long touch or, unless `button` is given, a right click. Returns whether it did something. */
  mark?(cell: Point): boolean;
  /** Every press and release, for a game that reads the mouse itself. */
  button?(button: MouseButton, down: boolean, cell: Point | undefined, shift: boolean): void;
  /** What choosing a cell would do, where a move can change that. Repeated presses are ignored once it changes. */
  meaning?(cell: Point): string;
  /** Keys that act on a cell, by their lower-case names. They get the one that the mouse or the cursor marks. */
  readonly keys?: Readonly<Record<string, (cell: Point, event: KeyboardEvent) => void>>;
  /** Each move, press, release and touch, before what it does. `at` is in cell widths from the top left corner. */
  track?(kind: PathKind, at: Point): void;
  /** A drag with the left button, or with one finger where there is nothing to pan. */
  readonly stroke?: StrokeInput;
  hover?(cell: Point | undefined): void;
  /** The mouse was lost with buttons down. */
  cancel?(): void;
}

const HOLD_MS = { short: 200, usual: 380, long: 600 };

/** The bits of `PointerEvent.buttons`. */
const BUTTONS = [
  ['left', 1],
  ['right', 2],
  ['middle', 4],
] as const;

/** How far a pressed mouse may slip, in CSS pixels, and still click. */
const CLICK_SLOP = 6;

/** Turns pointer events on a board into cells, pans and zooms. Returns a function that stops listening. */
export function listenToPointer(
  element: HTMLElement,
  boardCanvas: BoardCanvas,
  input: () => BoardInput,
  on: { moved(cell: Point): void; zoomed(): void },
): () => void {
  const { camera } = boardCanvas;
  const eventPoint = ({ x, y }: Point): Point => {
    const { left, top } = element.getBoundingClientRect();
    return { x: x - left, y: y - top };
  };
  defineMeaning(element, (at) => {
    const { meaning } = input();
    if (!meaning) return undefined;
    const cell = camera.cellAt(eventPoint(at));
    return cell && meaning(cell);
  });
  const stroke = new Stroke(camera, () => input().stroke);
  let cellBeforePinch = camera.cell;
  const touches = new TouchGestures({
    holdMs: () => HOLD_MS[preferences.peek().hold],
    tap(at) {
      const cell = camera.cellAt(at);
      if (!cell) return;
      on.moved(cell);
      input().track?.('touch', camera.toCells(at));
      input().choose?.(cell, 'touch');
    },
    hold(at) {
      const cell = camera.cellAt(at);
      if (cell) input().track?.('touch', camera.toCells(at));
      if (!cell || !input().mark?.(cell)) return false;
      navigator.vibrate?.(25);
      boardCanvas.point({ held: { cell, since: performance.now() } });
      return true;
    },
    drag(from, to) {
      const paints = input().stroke;
      if (!paints || (camera.overflows && !paints.overridesPanning)) return false;
      stroke.draw(from, to);
      return true;
    },
    endDrag: (isKept) => stroke.end(isKept),
    pan: (dx, dy) => boardCanvas.panBy(dx, dy),
    pinch: (scale, middle) => boardCanvas.zoomTo(cellBeforePinch * scale, middle),
    resetPinch() {
      if (cellBeforePinch !== camera.cell) on.zoomed();
      cellBeforePinch = camera.cell;
    },
  });

  let heldButtons = 0;
  let pressedAt: Point = { x: 0, y: 0 };
  let hovered: Point | undefined;
  /** Where a drag that pans last was. Alt turns a drag into one. */
  let dragged: Point | undefined;

  function hover(cell: Point | undefined): void {
    if (cell?.x === hovered?.x && cell?.y === hovered?.y) return;
    hovered = cell;
    boardCanvas.point({ hover: cell });
    input().hover?.(cell);
  }

  // A second button arrives as a move, not a press, so every event is compared with the last.
  function onMouse(event: PointerEvent): void {
    const at = eventPoint(event);
    if (event.type === 'pointerdown' && event.altKey) dragged = at;
    if (dragged) {
      boardCanvas.panBy(at.x - dragged.x, at.y - dragged.y);
      dragged = event.buttons ? at : undefined;
      return;
    }
    const cell = camera.cellAt(at);
    hover(cell);
    // A move that changes a button is noted below, as the press or release.
    if (event.button < 0) input().track?.('move', camera.toCells(at));
    // A button that went down elsewhere is ignored.
    if (heldButtons === 0 && event.type !== 'pointerdown') return;
    // On a Mac, Ctrl with the left button is a right click.
    const buttons = event.ctrlKey && event.buttons === 1 ? 2 : event.buttons;
    const changed = buttons ^ heldButtons;
    heldButtons = buttons;
    // A scene may show what the buttons press on.
    if (changed) boardCanvas.redraw();
    if (event.type === 'pointerdown') pressedAt = at;
    if (input().stroke && buttons === 1 && (stroke.isUnderWay || distance(pressedAt, at) > CLICK_SLOP))
      stroke.draw(pressedAt, at);
    if (stroke.isUnderWay) {
      if (buttons === 0) stroke.end(true);
      return;
    }
    for (const [button, bit] of BUTTONS) {
      if (!(changed & bit)) continue;
      const down = (buttons & bit) > 0;
      const { choose, mark, button: onButton, track } = input();
      const shifted = down && button === 'left' && event.shiftKey;
      track?.(shifted ? 'shift-down' : `${button}-${down ? 'down' : 'up'}`, camera.toCells(at));
      if (cell && !down) on.moved(cell);
      if (onButton) onButton(button, down, cell, event.shiftKey);
      else if (cell && button === 'left' && !down) choose?.(cell, 'mouse');
      else if (cell && button === 'right' && down) mark?.(cell);
    }
  }

  function loseMouse(): void {
    heldButtons = 0;
    dragged = undefined;
    stroke.end(false);
    hover(undefined);
    input().cancel?.();
  }

  function onPointer(event: PointerEvent): void {
    const { type, pointerId, timeStamp } = event;
    if (type === 'pointerdown') {
      element.setPointerCapture(pointerId);
      if (boardCanvas.pointing.cursor) boardCanvas.point({ cursor: undefined });
    }
    if (event.pointerType === 'mouse') {
      if (type === 'pointercancel' || type === 'pointerleave') loseMouse();
      else onMouse(event);
    } else if (type === 'pointerdown') touches.press(pointerId, eventPoint(event), timeStamp);
    else if (type === 'pointermove') touches.move(pointerId, eventPoint(event));
    else touches.release(pointerId, type !== 'pointerup', timeStamp);
  }

  function onWheel(event: WheelEvent): void {
    if (!event.ctrlKey && !camera.overflows) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
    const [dx, dy] = event.shiftKey && event.deltaX === 0 ? [event.deltaY, 0] : [event.deltaX, event.deltaY];
    if (event.ctrlKey) {
      const from = typeof camera.zoom === 'number' ? camera.zoom : camera.cell;
      boardCanvas.zoomTo(from * Math.exp(-clamp(dy * unit, -25, 25) / 120), eventPoint(event));
      on.zoomed();
    } else boardCanvas.panBy(-dx * unit, -dy * unit);
  }

  const stop = new AbortController();
  const options = { signal: stop.signal, passive: false };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const) {
    element.addEventListener(type, onPointer, options);
  }
  element.addEventListener('wheel', onWheel, options);
  // These would open a menu, start the middle button's scrolling, paste, or follow a tap with mouse events.
  for (const type of ['contextmenu', 'mousedown', 'auxclick', 'touchend'])
    element.addEventListener(type, (event) => event.preventDefault(), options);
  addEventListener('blur', loseMouse, options);
  return () => stop.abort();
}
