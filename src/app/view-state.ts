import type { GameTypes, Outcome } from '../core/game.ts';
import type { Point } from '../core/grid.ts';
import type { Match } from '../records/match.ts';
import type { ExplanationStep } from '../text/explanation.ts';
/** All that a screen may draw of a game. It holds nothing hidden until the game has ended. */
export interface ViewState<T extends GameTypes = GameTypes> {
  readonly position: T['position'];
  readonly outcome: Outcome;
  readonly reveal?: T['reveal'];
  /** The action that led here, to animate and announce. `since` is by `performance.now()`. */
  readonly last?: {
    readonly action: string;
    readonly before: T['position'];
    readonly events: readonly T['event'][];
    readonly since: number;
  };
  /** `level` counts from 1 to the game's `hintLevels`. */
  readonly hint?: { readonly hint: T['hint']; readonly level: number };
  /** The step of an explanation whose marks to draw. They take the place of the hint's own. */
  readonly explained?: ExplanationStep;
  readonly chances?: T['solution'];
  /** Cells that a lesson or a review points at: where to look, what was played, and what was better. */
  readonly marks?: {
    readonly look?: readonly Point[];
    readonly played?: Point;
    readonly better?: Point;
    /** The action that `better` is the cell of. */
    readonly betterAction?: string;
  };
}

export function viewMatch<T extends GameTypes>(match: Match<T>): ViewState<T> {
  return { position: match.position(), outcome: match.outcome, reveal: match.reveal() };
}
