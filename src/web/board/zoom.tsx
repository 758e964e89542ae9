import type { Size } from '../../core/grid.ts';
import { boardWords } from '../../text/web/board.ts';
import { IconButton } from '../parts/buttons.tsx';
import { language, prefer, preferences } from '../preferences.ts';
import type { BoardCanvas } from './board-canvas.ts';
import type { Zoom } from './camera.ts';

const STEP = 1.25;

/** Boards of one size share their zoom in the preferences. */
export const sizeKey = ({ width, height }: Size): string => `${width}x${height}`;

export function rememberZoom({ camera }: BoardCanvas): void {
  if (camera.opensWhole) return;
  prefer({ zoom: { ...preferences.peek().zoom, [sizeKey(camera.board)]: camera.zoom } });
}

function setZoom(boardCanvas: BoardCanvas, zoom: Zoom): void {
  boardCanvas.zoomTo(zoom);
  rememberZoom(boardCanvas);
}

export const zoomIn = (boardCanvas: BoardCanvas): void =>
  setZoom(boardCanvas, boardCanvas.camera.cell * STEP);
export const zoomOut = (boardCanvas: BoardCanvas): void =>
  setZoom(boardCanvas, boardCanvas.camera.cell / STEP);

export function ZoomButtons({ boardCanvas }: { boardCanvas: BoardCanvas }) {
  const words = boardWords[language.value];
  const toggleFit = () => setZoom(boardCanvas, boardCanvas.camera.zoom === 'fit' ? 'auto' : 'fit');
  return (
    <div class="zoom" data-large={boardCanvas.adjustable.value}>
      <IconButton icon="minus" label={words.zoomOut} onClick={() => zoomOut(boardCanvas)} />
      <IconButton icon="fit" label={words.zoomFit} onClick={toggleFit} />
      <IconButton icon="plus" label={words.zoomIn} onClick={() => zoomIn(boardCanvas)} />
    </div>
  );
}
