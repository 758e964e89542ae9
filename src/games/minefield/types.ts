import type { KillScore } from '../robot/types.ts';
import type { MinefieldPositionProblem } from './check-position.ts';
import type { ExpeditionRefusal } from './expedition/actions.ts';
import type { MinefieldReview } from './review.ts';
import type { MinefieldPosition, MinefieldRefusal, OwnRefusal } from './rules.ts';
import type { MinefieldSettings } from './settings.ts';
import type { MinefieldHint, MinefieldSolution } from './solve.ts';
import type { MinefieldEvent, MinefieldReveal } from './state.ts';

interface MinefieldScore extends KillScore {
  /** Only on an expedition: the fields cleared, and the health left. */
  readonly fields?: number;
  readonly health?: number;
}

export interface MinefieldTypes {
  settings: MinefieldSettings;
  position: MinefieldPosition;
  event: MinefieldEvent;
  refusal: MinefieldRefusal;
  problem: OwnRefusal | ExpeditionRefusal | MinefieldPositionProblem;
  reveal: MinefieldReveal;
  score: MinefieldScore;
  solution: MinefieldSolution;
  hint: MinefieldHint;
  review: MinefieldReview;
}

declare module '../../core/error.ts' {
  interface ProblemRegistry {
    minefield: MinefieldTypes['problem'];
  }
}
