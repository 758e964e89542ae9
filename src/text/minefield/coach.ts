import type { MinefieldTypes } from '../../games/minefield/types.ts';
import type { CoachWords } from '../game-words.ts';
import { minefieldHintLines } from './hint.ts';
import { minefieldReviewWords } from './review.ts';
export const minefieldCoachWords: CoachWords<MinefieldTypes> = {
  hintLines: minefieldHintLines,
  review: minefieldReviewWords,
};
