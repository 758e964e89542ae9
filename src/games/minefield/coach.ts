import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import type { MinefieldKind } from './round.ts';
import { type MinefieldHint, type MinefieldSolution, minefieldHint, solveMinefield } from './solve.ts';

export interface MinefieldAdvice {
  solution: MinefieldSolution;
  hint: MinefieldHint;
  review: object;
}

export const coach: Omit<Coach<MinefieldKind, MinefieldAdvice>, 'review'> = {
  checkPosition,
  solve: solveMinefield,
  hint: minefieldHint,
  bots,
};
