import type { Score } from '../../core/game.ts';
import type { PositionProblem } from './check-rows.ts';
import type { FieldRefusal } from './field.ts';
import type { TextBoardProblem } from './formats/text-board.ts';
import type { TextGridProblem } from './formats/text-grid.ts';
import type { MinesHint } from './hint/types.ts';
import type { LayoutProblem } from './layout.ts';
import type { MinesPosition } from './position.ts';
import type { MinesReview } from './review/review.ts';
import type { MinesSettings, SettingsProblem } from './settings.ts';
import type { MinesSolution } from './solve.ts';
import type { MinesEvent, MinesReveal } from './state.ts';
export interface MinesScore extends Score {
  /** The fewest left clicks that clear the board (3BV), and how many of them are done. Absent until mines are laid. */
  readonly bbbv?: number;
  readonly solvedBbbv?: number;
  /** How many different mines were ever flagged. With none, it is a no-flag game. */
  readonly flaggedMines?: number;
}

export interface MinesTypes {
  settings: MinesSettings;
  position: MinesPosition;
  event: MinesEvent;
  refusal: FieldRefusal;
  problem:
    | FieldRefusal
    | SettingsProblem
    | LayoutProblem
    | PositionProblem
    | TextBoardProblem
    | TextGridProblem;
  reveal: MinesReveal;
  score: MinesScore;
  solution: MinesSolution;
  hint: MinesHint;
  review: MinesReview;
}

declare module '../../core/error.ts' {
  interface ProblemRegistry {
    mines: MinesTypes['problem'];
  }
}
