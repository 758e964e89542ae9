import type { MinesPosition } from '../position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { safestCell, TIE } from './safest.ts';

/** The cell to open: a safe one if there is any, and -1 if only mines are covered. Flags count as covered. */
export function bestGuess(_position: MinesPosition, analysis: Analysis): number {
  return safestCell(analysis);
}

/** Whether a covered cell is the best guess, or practically as good. */
export function isGoodGuess(position: MinesPosition, analysis: Analysis, cell: number): boolean {
  return analysis.probability[cell] <= analysis.probability[bestGuess(position, analysis)] + TIE;
}
