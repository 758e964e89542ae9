import { signal } from '@preact/signals';
import type { Point, Size } from '../../../core/grid.ts';
import { checkPosition } from '../../../games/mines/check-position.ts';
import { startPosition } from '../../../games/mines/formats/board-file.ts';
import type { MinesFile } from '../../../games/mines/formats/formats.ts';
import { formatTextBoard, parseTextBoard } from '../../../games/mines/formats/text-board.ts';
import type { MinesPosition } from '../../../games/mines/position.ts';
import { type Board, LEVELS } from '../../../games/mines/settings.ts';

const KEY = 'petak.position';

/** The position in the editor, and the board that it came with. */
export interface Draft {
  readonly position: MinesPosition;
  readonly board?: Board;
}

/** Keeps what fits of `rows`, and covers the rest. */
export function resized(rows: readonly string[], { width, height }: Size): string[] {
  return Array.from({ length: height }, (_, y) => (rows[y] ?? '').slice(0, width).padEnd(width, '?'));
}

function load(): Draft {
  try {
    const { board, ...position } = JSON.parse(localStorage.getItem(KEY) ?? '');
    return { position: checkPosition(position), board: board && parseTextBoard(board) };
  } catch {
    return { position: { game: 'mines', ...LEVELS.beginner, rows: resized([], LEVELS.beginner) } };
  }
}

export const draft = signal(load());

export function setDraft(position: MinesPosition, board?: Board): void {
  draft.value = { position, board };
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...position, board: board && formatTextBoard(board) }));
  } catch {
    // The draft still lasts until the page closes.
  }
}

export function edit(file: MinesFile): void {
  if (file.kind === 'position') setDraft(file.position);
  else setDraft(file.position ?? startPosition(file.board), file.board);
}

export function setCell({ x, y }: Point, mark: string): void {
  const { position, board } = draft.peek();
  const row = position.rows[y];
  setDraft({ ...position, rows: position.rows.with(y, row.slice(0, x) + mark + row.slice(x + 1)) }, board);
}
