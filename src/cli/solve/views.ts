import type { Position } from '../../core/game.ts';
import type { SolutionOf } from '../../games/coaches.ts';
import { type GameName, parseGameName, type TypesByName } from '../../games/list.ts';
import { drawChances } from '../../terminal/games/mines/chances.ts';
import { showPosition } from '../../terminal/plain/show.ts';
import type { Language } from '../../text/language.ts';

interface SolutionView<P, S> {
  /** What stands above the advice. */
  lines(position: P, solution: S, language: Language): string[];
}

const VIEWS: { [N in GameName]: SolutionView<TypesByName<N>['position'], SolutionOf<N>> } = {
  mines: { lines: (position, solution, language) => drawChances(position, solution, language, false) },
  robot: { lines: (position, _, language) => showPosition(position, language) },
  minefield: {
    lines: (position, solution, language) => [
      ...showPosition(position, language),
      '',
      ...drawChances(position, solution, language, true),
    ],
  },
};

export function showSolution(
  position: Position,
  solution: SolutionOf<GameName>,
  language: Language,
): string[] {
  const view: SolutionView<Position, SolutionOf<GameName>> = VIEWS[parseGameName(position.game)];
  return view.lines(position, solution, language);
}
