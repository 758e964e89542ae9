import type { Coach } from '../../core/coach.ts';
import { bots } from './bots.ts';
import { checkPosition } from './check-position.ts';
import { prepareMines } from './generator/prepare.ts';
import { minesHint } from './hint/hint.ts';
import type { MinesHint } from './hint/types.ts';
import type { MinesKind } from './round.ts';
import { type MinesSolution, solveMines } from './solve.ts';

export interface MinesAdvice {
  solution: MinesSolution;
  hint: MinesHint;
  review: object;
}

export const coach: Omit<Coach<MinesKind, MinesAdvice>, 'review'> = {
  checkPosition,
  solve: solveMines,
  hint: minesHint,
  bots,
  prepare: prepareMines,
};
