import type { Point } from '../../../core/grid.ts';
import type { ExplanationStep, Mark } from '../../../text/explanation.ts';
import type { Colour } from '../../art/palette.ts';
import type { Brush } from '../../board/brush.ts';
import { paintKnownMine, paintSafe } from './field.ts';

const GROUPS: readonly Colour[] = ['group-0', 'group-1', 'group-2', 'group-3'];

/** The colour of a mark, on the board and in a sentence. */
export function markColour({ role, colour }: Mark): Colour {
  if (role === 'group') return GROUPS[colour];
  return ({ number: 'clue', mine: 'fire', safe: 'safe', move: 'safe', guess: 'gold' } as const)[role];
}

/**
 * Paints one step of an explanation: its numbers framed, and its groups tinted and lettered. Where the chances are
 * shown, its move is only framed, so that the move's own chance can be read.
 */
export function paintExplained(
  brush: Brush,
  rows: readonly string[],
  { marks, mines }: ExplanationStep,
  showsChances: boolean,
): void {
  const { left, right, low, high } = brush.visible;
  const inView = (cells: Mark['cells']) =>
    cells.filter(([x, y]) => x >= left && x <= right && y >= low && y <= high).map(([x, y]) => ({ x, y }));
  for (const cell of inView(mines)) if (rows[cell.y][cell.x] !== 'F') paintKnownMine(brush, rows, cell);
  for (const mark of marks) {
    const isOnlyFramed = showsChances && (mark.role === 'move' || mark.role === 'guess');
    for (const cell of inView(mark.cells)) {
      if (isOnlyFramed) brush.frame(cell, markColour(mark));
      else paintMark(brush, rows, mark, cell);
    }
  }
}

function paintMark(brush: Brush, rows: readonly string[], mark: Mark, cell: Point): void {
  const { role, label } = mark;
  const { x, y } = cell;
  const colour = markColour(mark);
  const isFlagged = rows[y][x] === 'F';
  // A player who tries a move again may have opened the cell since.
  if (role !== 'number' && !isFlagged && rows[y][x] !== '?') return;
  if (role === 'move') paintSafe(brush, rows, cell);
  if (role === 'number' || role === 'move') {
    brush.frame(cell, colour);
    return;
  }
  brush.tint(cell, colour, 1);
  const shift = label === '' ? 0 : 0.09;
  if (role === 'safe') paintSafe(brush, rows, cell);
  else if (isFlagged) brush.sprite('flag', x + shift, y + shift, 0.76);
  else if (role === 'mine') brush.sprite('dark-mine', x + shift, y + shift, 0.62);
  else {
    brush.write(label, cell, 0.55, 'outline', { rim: false });
    return;
  }
  if (label === '') return;
  // The picture takes the middle, so the letter goes in a corner.
  const corner = { x: x - 0.26, y: y - 0.26 };
  brush.circle(corner, 0.22, 'outline', 1);
  brush.write(label, corner, 0.36, colour, { rim: false });
}
