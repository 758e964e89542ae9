import { type Signal, signal } from '@preact/signals';
import type { Point, Size } from '../../../core/grid.ts';
import { checkPosition } from '../../../games/mines/check-position.ts';
import { startPosition } from '../../../games/mines/formats/board-file.ts';
import type { MinesFile } from '../../../games/mines/formats/formats.ts';
import { formatTextBoard, parseTextBoard } from '../../../games/mines/formats/text-board.ts';
import type { MinesPosition } from '../../../games/mines/position.ts';
import { type Board, LEVELS } from '../../../games/mines/settings.ts';

const KEY = 'petak.position';
const MAX_UNDO = 200;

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

/** A position that was opened without its mine count, which the editor asks for. */
export const rowsAwaitingCount = signal<readonly string[] | undefined>(undefined);

/** The drafts that undo and redo lead to, the nearest last. */
export const earlier = signal<readonly Draft[]>([]);
export const later = signal<readonly Draft[]>([]);

export function setDraft(position: MinesPosition, board?: Board): void {
  const old = draft.peek();
  if (board === old.board && JSON.stringify(position) === JSON.stringify(old.position)) return;
  earlier.value = [...earlier.peek(), old].slice(-MAX_UNDO);
  later.value = [];
  show({ position, board });
}

export const undo = () => step(earlier, later);
export const redo = () => step(later, earlier);

function step(from: Signal<readonly Draft[]>, to: Signal<readonly Draft[]>): void {
  const next = from.peek().at(-1);
  if (!next) return;
  from.value = from.peek().slice(0, -1);
  to.value = [...to.peek(), draft.peek()];
  show(next);
}

function show({ position, board }: Draft): void {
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

export function withMark(position: MinesPosition, cells: readonly Point[], mark: string): MinesPosition {
  const rows = [...position.rows];
  for (const { x, y } of cells) rows[y] = rows[y].slice(0, x) + mark + rows[y].slice(x + 1);
  return { ...position, rows };
}
