import type { Position } from '../core/game.ts';
import type { HintOf } from '../games/coaches.ts';
import { type GameName, parseGameName, type TypesByName } from '../games/list.ts';
import type { Language } from './language.ts';
import { minefieldHintLines } from './minefield/hint.ts';
import { minesHintLines } from './mines/hint.ts';
import { robotHintLines } from './robot/hint.ts';

interface HintWords<P, H> {
  /** How many times a player can ask before the hint has told all. */
  readonly levels: number;
  lines(position: P, hint: H, language: Language, level: number): string[];
}

const HINTS: { [N in GameName]: HintWords<TypesByName<N>['position'], HintOf<N>> } = {
  mines: { levels: 3, lines: minesHintLines },
  robot: { levels: 1, lines: robotHintLines },
  minefield: { levels: 2, lines: minefieldHintLines },
};

export function hintLevels(game: GameName): number {
  return HINTS[game].levels;
}

/** A position's hint in words, at a level from 1 to `hintLevels`. Each level reads well without those before it. */
export function hintLines(
  position: Position,
  hint: HintOf<GameName>,
  level: number,
  language: Language,
): string[] {
  const words: HintWords<Position, HintOf<GameName>> = HINTS[parseGameName(position.game)];
  return words.lines(position, hint, language, level);
}
