import * as v from 'valibot';
import { excerpt, type Fail, raise } from '../../core/error.ts';
import type { Size } from '../../core/grid.ts';
import { validate } from '../../core/schema.ts';
import { FIRST_CLICKS } from './layout.ts';
import type { MinesPosition } from './position.ts';
import { checkBoardSize } from './settings.ts';

export type PositionProblem =
  | { code: 'row-count'; rows: number; height: number }
  | { code: 'row-length'; y: number; cells: number; width: number }
  | { code: 'bad-mark'; x: number; y: number; found: string; allowed: string };
const fail: Fail<PositionProblem> = raise;

/** What a cell of a Minesweeper position can show. */
export const MARKS = '?F012345678';

const schema = v.object({
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  firstClick: v.nullish(v.picklist(FIRST_CLICKS), 'safe'),
  rows: v.array(v.string()),
});

/** Checks a position's form. Whether any layout fits its numbers is the solver's to say. */
export function checkPosition(data: unknown): MinesPosition {
  const position = validate(schema, data);
  checkBoardSize(position);
  return { game: 'mines', ...position, rows: checkRows(position, position.rows, MARKS) };
}

/** The rows in upper case, if they fill the board with the `allowed` marks. */
export function checkRows({ width, height }: Size, rows: readonly string[], allowed: string): string[] {
  if (rows.length !== height) fail({ code: 'row-count', rows: rows.length, height });
  const stranger = new RegExp(`[^${allowed}]`, 'iu');
  return rows.map((row, y) => {
    const found = stranger.exec(row);
    if (found)
      fail({
        code: 'bad-mark',
        x: found.index,
        y,
        found: excerpt(found[0]),
        allowed: [...allowed].join(' '),
      });
    if (row.length !== width) fail({ code: 'row-length', y, cells: row.length, width });
    return row.toUpperCase();
  });
}
