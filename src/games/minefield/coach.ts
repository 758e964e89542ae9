import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { type MinefieldReview, reviewMinefield } from './review.ts';
import { type MinefieldHint, type MinefieldSolution, minefieldHint, solveMinefield } from './solve.ts';
import type { MinefieldTypes } from './state.ts';

export interface MinefieldAdvice {
  solution: MinefieldSolution;
  hint: MinefieldHint;
  review: MinefieldReview;
}

export const coach: Coach<MinefieldTypes, MinefieldAdvice> = {
  checkPosition,
  solve: solveMinefield,
  hint: minefieldHint,
  bots,
  review: reviewMinefield,
};
