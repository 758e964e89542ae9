import type { Review } from '../../../core/coach.ts';
import type { Cell } from '../../../core/grid.ts';
import type { BoardPace } from './pace.ts';
import type { MinesReview } from './review.ts';
import type { SlowMove } from './slow-moves.ts';
import type { WastedClick } from './wasted-clicks.ts';

export const isMinesReview = (review: Review): review is MinesReview => review.game === 'mines';

/** Undefined where there is no pace to show: in another game, or in one that took no time or solved nothing. */
export function reviewedPace(review: Review | undefined): BoardPace | undefined {
  if (!review || !isMinesReview(review)) return undefined;
  const { pace, bbbv, seconds } = review;
  return bbbv && pace.length > 0 && seconds > 0 ? { pace, bbbv, seconds } : undefined;
}

export function hasSlowMoves(review: Review): boolean {
  return isMinesReview(review) && review.slowMoves.length > 0 && reviewedPace(review) !== undefined;
}

/** Where time and clicks went at one step of a review. Step n is the position before move n, and the last is the end. */
export interface StepFindings {
  readonly pause: SlowMove | undefined;
  /** The clicks that were wasted since the move before. */
  readonly wasted: readonly WastedClick[];
  /** The move places a flag that no chord will use. */
  readonly placesUnusedFlag: boolean;
  readonly wastedSoFar: readonly WastedClick[];
  /** Where the unused flags so far were placed. */
  readonly unusedCells: readonly Cell[];
}

export function stepFindings(review: MinesReview, step: number): StepFindings {
  const { moves, slowMoves, wastedClicks, unusedFlags } = review;
  const entry = moves.at(step)?.entry ?? Infinity;
  const earlier = step > 0 ? moves[step - 1].entry : -1;
  const wastedSoFar = wastedClicks.filter((click) => click.entry <= entry);
  return {
    pause: slowMoves.find((slow) => slow.entry === entry),
    wasted: wastedSoFar.filter((click) => click.entry > earlier),
    placesUnusedFlag: unusedFlags.some((flag) => flag.entry === entry),
    wastedSoFar,
    unusedCells: unusedFlags.filter((flag) => flag.entry < entry).map(({ cell }) => cell),
  };
}

/** The pauses that lost the most time, longest first, each with the step that shows it. */
export function longestPauses(
  { moves, slowMoves }: MinesReview,
  count: number,
): (SlowMove & { step: number })[] {
  return slowMoves
    .toSorted((a, b) => b.lostMs - a.lostMs)
    .slice(0, count)
    .map((slow) => ({ ...slow, step: moves.findIndex(({ entry }) => entry === slow.entry) }));
}
