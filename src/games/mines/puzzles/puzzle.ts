import type { Cell } from '../../../core/grid.ts';
import { cellsAt, countShowing } from '../cells.ts';
import { solvePerfectly } from '../guess/best-guess.ts';
import type { Deduction } from '../hint/types.ts';
import type { PatternName, PatternTier } from '../patterns/catalogue.ts';
import { classifyPosition } from '../patterns/classify.ts';
import type { MinesPosition } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import { estimateGuessRating, estimateRating } from './difficulty.ts';

/** Nine cells of 35 px and the ruler fill a screen 360 px wide. */
export const MAX_PUZZLE_SIDE = 9;

/** A position in which the player opens one cell. It is plain data, and holds no hidden layout. */
export interface Puzzle {
  readonly position: MinesPosition;
  readonly tier: PatternTier;
  readonly pattern: PatternName;
  /** Estimated from its proof, not from other players' results. */
  readonly rating: number;
  /** The right answers: every cell that is provably safe, or with none every best guess. */
  readonly answers: readonly Cell[];
  /** The simplest proof of an answer. Empty for a guess. */
  readonly deductions: readonly Deduction[];
  /** For a guess: the chance of clearing the board with perfect play. */
  readonly winChance?: number;
}

/**
 * A position as a puzzle. Undefined if it makes none: only mines are covered, or it needs a guess and has too
 * many layouts to find the best for certain. Throws a `PetakError` if no layout fits.
 */
export function makePuzzle(position: MinesPosition): Puzzle | undefined {
  const analysis = analyse(position);
  const found = classifyPosition(position);
  if (!found) return undefined;
  const { tier, pattern, deductions } = found;

  if (tier !== 'guessing') {
    const rating = estimateRating(position, found);
    return { position, tier, pattern, rating, answers: cellsAt(position, analysis.safe), deductions };
  }
  const solved = solvePerfectly(position, analysis);
  if (!solved) return undefined;
  const rating = estimateGuessRating(pattern, analysis, solved);
  const winChance = solved.wins / solved.layouts;
  return { position, tier, pattern, rating, answers: cellsAt(position, solved.good), deductions, winChance };
}

/** Whether a tap at random would mostly fail. A mine count often frees a whole area, so it is allowed more answers. */
export function needsThought({ position, tier, answers }: Puzzle): boolean {
  const choices = countShowing(position, '?');
  return (
    choices >= 4 && answers.length <= choices * (tier === 'mine-count' || tier === 'guessing' ? 0.5 : 0.34)
  );
}
