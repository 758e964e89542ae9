import type { GameTypes, Outcome, Position } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import { parseGameName } from '../../games/list.ts';
import { gameWords } from '../../text/games.ts';
import type { Language } from '../../text/language.ts';
import { plainWords } from '../../text/plain.ts';
import { plainView } from '../games/plain-views.ts';
import { drawGrid, windowAround } from './grid.ts';

export interface PositionOptions {
  /** The cell that a large board's window is centred on, or `whole` for no window. */
  readonly around?: Point | 'whole';
  readonly reveal?: GameTypes['reveal'];
  readonly outcome?: Outcome;
}

/** A position of any game, as its board and status. */
export function showPosition(
  position: Position,
  language: Language,
  { around, reveal, outcome }: PositionOptions = {},
): string[] {
  const game = parseGameName(position.game);
  const view = plainView(game);
  const focus = around ?? view.focus?.(position) ?? { x: 0, y: 0 };
  const window = focus === 'whole' ? undefined : windowAround(position, focus);
  return [
    ...drawGrid(view.grid(position, reveal), window),
    ...(window ? [plainWords[language].window(window.left, window.right, window.low, window.high)] : []),
    ...gameWords(game, language).status(position, outcome),
  ];
}
