import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { clamp, type Point } from '../../core/grid.ts';
import { boardWords } from '../../text/web/board.ts';
import { followsPress, usesKeyboard } from '../gestures.ts';
import { isStale, useKeys } from '../keys.ts';
import { language, preferences } from '../preferences.ts';
import { BoardCanvas } from './board-canvas.ts';
import { Camera } from './camera.ts';
import { cellId, LabelledRows } from './labelled-rows.tsx';
import { type BoardInput, listenToPointer } from './pointer.ts';
import type { Scene } from './scene.ts';
import { rememberZoom, sizeKey, ZoomButtons, zoomIn, zoomOut } from './zoom.tsx';

interface BoardProps {
  readonly scene: Scene;
  readonly input?: BoardInput;
  /** The cell that keys act on and a screen reader reads, if the screen needs to know it. */
  readonly cursor?: Signal<Point>;
  /** The keys, for a screen reader. */
  readonly help: string;
  /** Keys that the screen uses itself. An arrow among them moves the cursor only with Shift. */
  readonly ignoredKeys?: readonly string[];
  /** A board that is only watched opens whole, whatever zoom the player plays at, and leaves the focus alone. */
  readonly isWatched?: boolean;
  /** A puzzle must be seen whole, so its zoom lasts only until this changes. */
  readonly wholeFor?: unknown;
  /** Cells that are only read need not suit a finger, so more of them fit. */
  readonly isTapped?: boolean;
}

/** Steps on the screen, right and down. */
const CURSOR_KEYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  Home: { x: -Infinity, y: 0 },
  End: { x: Infinity, y: 0 },
  PageUp: { x: 0, y: -10 },
  PageDown: { x: 0, y: 10 },
};

/** Any game's board: a canvas, and over it a labelled grid for keys and screen readers. */
export function BoardView({
  scene,
  input = {},
  cursor: given,
  help,
  ignoredKeys = [],
  isWatched,
  wholeFor,
  isTapped,
}: BoardProps) {
  const words = boardWords[language.value];
  const ownCursor = useSignal(scene.focus ?? { x: 0, y: 0 });
  const cursor = given ?? ownCursor;
  const cursorCell = () => ({
    x: Math.min(cursor.value.x, scene.width - 1),
    y: Math.min(cursor.value.y, scene.height - 1),
  });
  const at = cursorCell();
  const size = sizeKey(scene);
  const { cellSize, rulers, zoom: zooms } = preferences.value;
  const opensWhole = isWatched || wholeFor !== undefined;
  const zoom = opensWhole ? 'auto' : (zooms[size] ?? cellSize ?? 'auto');
  const boardCanvas = useMemo(
    () => new BoardCanvas(new Camera(scene, zoom, rulers ? 'rulers' : 'margin', opensWhole), scene, isTapped),
    [size, cellSize, rulers],
  );
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const grid = useRef<HTMLDivElement>(null);
  const latest = useRef(input);
  latest.current = input;

  useLayoutEffect(() => {
    if (!frame.current || !canvas.current) return undefined;
    const detach = boardCanvas.attach(canvas.current, grid.current);
    const moved = (cell: Point) => {
      cursor.value = cell;
      grid.current?.focus({ preventScroll: true });
    };
    const stopListening = listenToPointer(frame.current, boardCanvas, () => latest.current, {
      moved,
      zoomed: () => rememberZoom(boardCanvas),
    });
    return () => {
      detach();
      stopListening();
    };
  }, [boardCanvas, cursor]);
  useLayoutEffect(() => {
    if (!isWatched) grid.current?.focus({ preventScroll: true });
  }, []);
  useLayoutEffect(() => {
    if (opensWhole && boardCanvas.camera.zoom !== 'auto') boardCanvas.zoomTo('auto');
  }, [wholeFor]);
  useLayoutEffect(() => boardCanvas.show(scene), [boardCanvas, scene]);

  // A game may move the cursor itself, as Minefield does to follow the robot.
  useLayoutEffect(() => boardCanvas.moveCursor(at), [at.x, at.y]);

  function showCursor(cell: Point): void {
    cursor.value = cell;
    boardCanvas.camera.show(cell, 1);
    boardCanvas.point({ cursor: cell, hover: undefined });
  }

  /** The cursor's cell, if the player can see the cursor. If not, this only shows it, so no key acts blindly. */
  function cursorToActOn(): Point | undefined {
    const cell = cursorCell();
    const wasVisible = boardCanvas.pointing.cursor;
    grid.current?.focus({ preventScroll: true });
    showCursor(cell);
    return wasVisible && cell;
  }

  const cellKeys = Object.entries(input.keys ?? {}).map(([key, act]) => {
    const onKey = (event: KeyboardEvent) => {
      const cell = boardCanvas.pointing.hover ?? cursorToActOn();
      if (cell) act(cell, event);
    };
    return [key, onKey] as const;
  });
  useKeys(Object.fromEntries(cellKeys));

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key } = event;
    const step = CURSOR_KEYS[key];
    if (ignoredKeys.includes(key) && !(step && event.shiftKey)) return;
    const from = cursor.peek();
    if (step) {
      const y = from.y + (scene.upward ? -step.y : step.y);
      const to = { x: clamp(from.x + step.x, 0, scene.width - 1), y: clamp(y, 0, scene.height - 1) };
      if (!isStale(event)) {
        showCursor(to);
        input.hover?.(to);
      }
    } else if (key === 'Enter' || key === ' ') {
      const cell = cursorToActOn();
      if (cell && !event.repeat) input.choose?.(cell, 'key');
    } else if (key === '+' || key === '=') zoomIn(boardCanvas);
    else if (key === '-') zoomOut(boardCanvas);
    else return;
    event.preventDefault();
  }

  /** The frame has dealt with real presses, so a click that follows none comes from a screen reader. */
  function onClick(event: MouseEvent): void {
    const { target } = event;
    const [, x, y] = (target instanceof Element && /^cell-(\d+)-(\d+)$/.exec(target.id)) || [];
    if (y === undefined || followsPress(event)) return;
    showCursor({ x: Number(x), y: Number(y) });
    input.choose?.(cursor.peek(), 'key');
  }

  return (
    <div class="board">
      <div class="board-frame" ref={frame}>
        <canvas ref={canvas} />
        {/* biome-ignore lint/a11y/useSemanticElements: see LabelledRows. */}
        <div
          ref={grid}
          role="grid"
          tabIndex={0}
          aria-label={words.board(scene.width, scene.height)}
          aria-describedby="board-help"
          aria-rowcount={scene.height}
          aria-colcount={scene.width}
          aria-activedescendant={cellId(at)}
          onKeyDown={onKeyDown}
          onKeyUp={({ key }) => key === 'Tab' && showCursor(at)}
          onFocus={() => input.choose && usesKeyboard() && boardCanvas.point({ cursor: at })}
          onBlur={() => boardCanvas.point({ cursor: undefined })}
          onClick={onClick}
        >
          <LabelledRows scene={scene} cursor={at} language={language.value} />
        </div>
      </div>
      <p id="board-help" hidden>
        {help}
      </p>
      <ZoomButtons boardCanvas={boardCanvas} />
    </div>
  );
}

/** A board only to look at, such as a game's picture on the home page. */
export function BoardPicture({ scene }: { scene: Scene }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const boardCanvas = useMemo(
    () => new BoardCanvas(new Camera(scene, 'fit', 'none'), scene),
    [scene.width, scene.height],
  );
  useLayoutEffect(
    () => (canvas.current ? boardCanvas.attach(canvas.current, null) : undefined),
    [boardCanvas],
  );
  useLayoutEffect(() => boardCanvas.show(scene), [boardCanvas, scene]);
  return <canvas class="picture" ref={canvas} style={{ aspectRatio: `${scene.width} / ${scene.height}` }} />;
}
