import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { prepareMines } from './generator/prepare.ts';
import { minesHint } from './hint/hint.ts';
import { reviewMines } from './review/review.ts';
import { solveMines } from './solve.ts';
import type { MinesTypes } from './types.ts';

export const coach: Coach<MinesTypes> = {
  checkPosition,
  solve: solveMines,
  hint: minesHint,
  bots,
  review: reviewMines,
  prepare: prepareMines,
};
