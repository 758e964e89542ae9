import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { reviewMinefield } from './review.ts';
import { minefieldHint, solveMinefield } from './solve.ts';
import type { MinefieldTypes } from './types.ts';

export const coach: Coach<MinefieldTypes> = {
  checkPosition,
  solve: solveMinefield,
  hint: minefieldHint,
  bots,
  review: reviewMinefield,
};
