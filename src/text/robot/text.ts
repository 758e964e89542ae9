import type { RobotTypes } from '../../games/robot/types.ts';
import type { GameText } from '../game-words.ts';
import { robotProblems } from './problems.ts';
import { robotWords } from './words.ts';
export const robotText: GameText<RobotTypes> = {
  words: robotWords,
  problems: (language) => robotProblems[language],
  loadCoachWords: async () => (await import('./coach.ts')).robotCoachWords,
};
