import type { MinefieldTypes } from '../../games/minefield/types.ts';
import type { GameText } from '../game-words.ts';
import { minefieldProblems } from './problems.ts';
import { minefieldWords } from './words.ts';
export const minefieldText: GameText<MinefieldTypes> = {
  words: minefieldWords,
  problems: (language) => minefieldProblems[language],
  loadCoachWords: async () => (await import('./coach.ts')).minefieldCoachWords,
};
