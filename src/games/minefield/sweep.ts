import { type Actions, formatAction } from '../../core/action.ts';
import { neighbours, type Point, pointAt } from '../../core/grid.ts';
import { minesLeft } from '../mines/position.ts';
import { cellsInReach, type MinefieldPosition } from './rules.ts';

/** The covered cells in range beside a number that has all its flags and craters. Like a chord, it trusts the flags. */
export function cellsToSweep(position: MinefieldPosition): Point[] {
  if (position.expedition?.offer.length) return [];
  const mark = ({ x, y }: Point) => position.rows[y][x];
  const around = ({ x, y }: Point) =>
    neighbours(position, y * position.width + x).map((cell) => pointAt(position, cell));
  const hasAllMines = (clue: Point) =>
    mark(clue) === `${around(clue).filter((cell) => 'F#'.includes(mark(cell))).length}`;
  return cellsInReach(position).filter((at) => mark(at) === '?' && around(at).some(hasAllMines));
}

/** Opens those cells, and any that their numbers add. It ends at the first mine, so a wrong flag costs only one. */
export function sweep(start: MinefieldPosition): Actions<MinefieldPosition> {
  return {
    next(position) {
      const at = cellsToSweep(position).at(0);
      const hitMine = position.wave !== start.wave || minesLeft(position) !== minesLeft(start);
      return at && !hitMine ? formatAction({ verb: 'open', at }) : undefined;
    },
  };
}
