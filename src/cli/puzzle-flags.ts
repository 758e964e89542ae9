import { fail } from '../core/error.ts';
import { findPattern, type PatternName, type PatternTier } from '../games/mines/patterns/catalogue.ts';

export interface PuzzleFlags {
  readonly tier?: PatternTier;
  readonly pattern?: PatternName;
  readonly seed?: string;
}

/** Refuses a pattern that is not of the tier. */
export function checkPuzzleFlags({ tier, pattern }: PuzzleFlags): Omit<PuzzleFlags, 'seed'> {
  if (tier && pattern && findPattern(pattern)?.tier !== tier)
    fail({ code: 'flags-clash', first: `--tier ${tier}`, second: `--pattern ${pattern}` });
  return { tier, pattern };
}
