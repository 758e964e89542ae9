import type { Problem } from '../core/error.ts';
import type { Position } from '../core/game.ts';
import type { AnyGameTypes, GameName } from '../games/list.ts';
import { gameByName, parseGameName } from '../games/list.ts';
import { explain as explainProblem } from '../text/explain.ts';
import type { CoachWords } from '../text/game-words.ts';
import type { Language } from '../text/language.ts';
import { minefieldCoachWords } from '../text/minefield/coach.ts';
import { minesCoachWords } from '../text/mines/coach.ts';
import { robotCoachWords } from '../text/robot/coach.ts';

/** A refusal, or a `PetakError`'s problem, as a sentence. A code that Petak does not know is given back as it is. */
export function explain(problem: Problem | { readonly code: string }, language: Language = 'en'): string {
  return explainProblem(problem as Problem, language);
}

/** The app loads these on demand, but `hintLines` cannot wait. */
const COACH_WORDS: Readonly<Record<GameName, CoachWords>> = {
  mines: minesCoachWords,
  robot: robotCoachWords,
  minefield: minefieldCoachWords,
};

/** A position's hint in words. Level 1 tells the least, and the game's last level, the default, tells all. */
export function hintLines(
  position: Position,
  hint: AnyGameTypes['hint'],
  level?: number,
  language: Language = 'en',
): string[] {
  const game = parseGameName(position.game);
  return COACH_WORDS[game].hintLines(position, hint, language, level ?? gameByName(game).hintLevels);
}
