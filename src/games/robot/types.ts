import type { Score } from '../../core/game.ts';
import type { RobotPositionProblem } from './check-position.ts';
import type { RobotHint } from './hint.ts';
import type { RobotReview } from './review.ts';
import type { RobotPosition, RobotRefusal } from './rules.ts';
import type { MapProblem, RobotSettings } from './settings.ts';
import type { RobotSolution } from './solver/solve.ts';
import type { RobotEvent } from './state.ts';
export interface KillScore extends Score {
  readonly kills: number;
}

export interface RobotTypes {
  settings: RobotSettings;
  position: RobotPosition;
  event: RobotEvent;
  refusal: RobotRefusal;
  problem: RobotRefusal | MapProblem | RobotPositionProblem;
  reveal: Record<string, never>;
  score: KillScore;
  solution: RobotSolution;
  hint: RobotHint;
  review: RobotReview;
}

declare module '../../core/error.ts' {
  interface ProblemRegistry {
    robot: RobotTypes['problem'];
  }
}
