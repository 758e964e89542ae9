import { isFlagged } from '../cells.ts';
import type { PerfectGuesses } from '../guess/best-guess.ts';
import { safestCell } from '../guess/safest.ts';
import type { PatternName } from '../patterns/catalogue.ts';
import type { PositionClass } from '../patterns/classify.ts';
import { readKnowledge } from '../patterns/tiers.ts';
import type { MinesPosition } from '../position.ts';
import type { Analysis } from '../solver/analyse.ts';

/** The rating of each pattern at its plainest. These are judgements, in the order in which players learn them. */
const BASE_RATINGS: Readonly<Record<PatternName, number>> = {
  'all-found': 400,
  'all-mines': 550,
  '1-1': 850,
  '1-2-1': 900,
  '1-2': 950,
  '1-2-2-1': 950,
  '1-1-plus': 1000,
  hole: 1050,
  'reduced-1-1': 1100,
  'reduced-1-2-1': 1150,
  'reduced-1-2': 1200,
  '1-2-plus': 1200,
  triangle: 1250,
  counting: 1400,
  'split-2': 1500,
  '1-3-1-corner': 1500,
  '2-2-2-corner': 1600,
  't-shape': 1650,
  'several-numbers': 1650,
  cases: 1750,
  chain: 1850,
  '50-50': 1200,
  'best-guess': 1500,
};

const PER_UNFLAGGED_STEP = 70;
const PER_EXTRA_NUMBER = 50;
const PER_DOUBLING = 60;
const HIGHEST = 2800;

const rounded = (rating: number) => Math.min(HIGHEST, Math.round(rating / 10) * 10);

/** The pattern, plus the steps that lead up to it, the numbers to hold in mind, and how long it takes to find. */
export function estimateRating(
  position: MinesPosition,
  { pattern, deductions, safe }: PositionClass,
): number {
  const steps = deductions
    .slice(0, -1)
    .filter(({ mines }) => mines.some((cell) => !isFlagged(position, cell)))
    .reduce((sum, { clues }) => sum + clues.length, 0);
  const extraNumbers = Math.max(0, ...deductions.map(({ clues }) => clues.length - 3));
  const numbersPerAnswer = Math.max(1, readKnowledge(position).activeClues().length / safe.length);
  return rounded(
    BASE_RATINGS[pattern] +
      PER_UNFLAGGED_STEP * steps +
      PER_EXTRA_NUMBER * extraNumbers +
      PER_DOUBLING * Math.log2(numbersPerAnswer),
  );
}

/** A guess is harder with more layouts to weigh, and much harder where the safest cell is not the best. */
export function estimateGuessRating(
  pattern: PatternName,
  analysis: Analysis,
  { layouts, good }: PerfectGuesses,
): number {
  const isSafestBest = good.includes(safestCell(analysis));
  const surprise = isSafestBest || pattern === '50-50' ? 0 : 250;
  return rounded(BASE_RATINGS[pattern] + PER_DOUBLING * Math.log2(layouts) + surprise);
}
