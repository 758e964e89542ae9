import { type Cell, cellAt, cellIndex } from '../../../core/grid.ts';
import type { Puzzle } from './puzzle.ts';
import type { Verdict } from './verdict.ts';

/** What a cell shows of a verdict. `hit` is the mine under the player's cell, and `chance` a chance of a mine. */
export type VerdictMark = 'mine' | 'hit' | 'safe' | 'best' | 'chance';

/** The marks of a verdict, by cell. Every front end draws these, each in its own way. */
export function verdictMarks(
  { position, tier, answers }: Puzzle,
  verdict: Verdict,
): Map<number, VerdictMark> {
  const { layout, cell, answer, probability } = verdict;
  const marks = new Map<number, VerdictMark>();
  const mark = (cells: readonly Cell[], as: VerdictMark) => {
    for (const marked of cells) marks.set(cellIndex(position, marked), as);
  };
  const unflagged = (cells: readonly Cell[]) => cells.filter(([x, y]) => position.rows[y][x] === '?');
  if (layout) mark(unflagged(layout), 'mine');
  else if (tier === 'guessing')
    mark(unflagged(probability.map((_, index) => cellAt(position, index))), 'chance');
  if (tier === 'guessing') mark([answer], 'best');
  else mark(answers, 'safe');
  if (layout && cell) mark([cell], 'hit');
  return marks;
}

/** Where a cursor starts: the open cell nearest the middle, so that a key pressed once too often answers nothing. */
export function restingCell({ position }: Pick<Puzzle, 'position'>): Cell {
  const { width, height, rows } = position;
  const cells = Array.from({ length: width * height }, (_, index) => cellAt(position, index));
  const cost = ([x, y]: Cell) =>
    Math.hypot(2 * x + 1 - width, 2 * y + 1 - height) + (rows[y][x] === '?' ? 1000 : 0);
  return cells.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
}
