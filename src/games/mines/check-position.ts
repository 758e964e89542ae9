import * as v from 'valibot';
import { validate } from '../../core/schema.ts';
import { checkRows, MARKS } from './check-rows.ts';
import { FIRST_CLICKS } from './layout.ts';
import type { MinesPosition } from './position.ts';
import { checkBoardSize } from './settings.ts';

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
  // A race leaves craters.
  return { game: 'mines', ...position, rows: checkRows(position, position.rows, `${MARKS}#`) };
}
