import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { prepareMines } from './generator/prepare.ts';
import { minesHint } from './hint/hint.ts';
import type { MinesPosition } from './position.ts';
import { reviewMines } from './review/review.ts';
import { solveMines } from './solve.ts';
import { type Analysis, analyse } from './solver/analyse.ts';
import type { MinesTypes } from './types.ts';

/** `petak solve` asks for a hint on the position that it has just solved. */
const solved = new WeakMap<MinesPosition, Analysis>();

export const coach: Coach<MinesTypes> = {
  checkPosition,
  solve(position) {
    const analysis = analyse(position);
    solved.set(position, analysis);
    return solveMines(position, analysis);
  },
  hint: (position) => minesHint(position, solved.get(position)),
  bots,
  review: reviewMines,
  prepare: prepareMines,
};
