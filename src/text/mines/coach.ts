import type { MinesTypes } from '../../games/mines/types.ts';
import type { CoachWords } from '../game-words.ts';
import { minesHintLines } from './hint.ts';
import { minesReviewWords } from './review.ts';
export const minesCoachWords: CoachWords<MinesTypes> = {
  hintLines: minesHintLines,
  review: minesReviewWords,
};
