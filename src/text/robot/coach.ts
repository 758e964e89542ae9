import type { RobotTypes } from '../../games/robot/types.ts';
import type { CoachWords } from '../game-words.ts';
import { robotHintLines } from './hint.ts';
import { robotReviewWords } from './review.ts';
export const robotCoachWords: CoachWords<RobotTypes> = {
  hintLines: robotHintLines,
  review: robotReviewWords,
};
