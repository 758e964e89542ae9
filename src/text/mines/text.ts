import type { MinesTypes } from '../../games/mines/types.ts';
import type { GameText } from '../game-words.ts';
import { minesProblems } from './problems.ts';
import { minesWords } from './words.ts';
export const minesText: GameText<MinesTypes> = {
  words: minesWords,
  problems: (language) => minesProblems[language],
  loadCoachWords: async () => (await import('./coach.ts')).minesCoachWords,
};
