import type { MinesTypes } from '../../games/mines/types.ts';
import type { CoachWords } from '../game-words.ts';
import { explainMinesHint, minesHintLines } from './hint.ts';
import { explainMinesMove, minesReviewWords } from './review.ts';
export const minesCoachWords: CoachWords<MinesTypes> = {
  hintLines: minesHintLines,
  explainHint: explainMinesHint,
  explainMove: explainMinesMove,
  review: minesReviewWords,
};
