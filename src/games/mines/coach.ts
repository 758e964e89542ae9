import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { prepareMines } from './generator/prepare.ts';
import { minesHint } from './hint/hint.ts';
import type { MinesHint } from './hint/types.ts';
import { type MinesReview, reviewMines } from './review/review.ts';
import { type MinesSolution, solveMines } from './solve.ts';
import type { MinesTypes } from './state.ts';

export interface MinesAdvice {
  solution: MinesSolution;
  hint: MinesHint;
  review: MinesReview;
}

export const coach: Coach<MinesTypes, MinesAdvice> = {
  checkPosition,
  solve: solveMines,
  hint: minesHint,
  bots,
  review: reviewMines,
  prepare: prepareMines,
};
