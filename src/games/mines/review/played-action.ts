import { parseAction } from '../../../core/action.ts';
import type { Cell } from '../../../core/grid.ts';
import { type CLICKS, MINES_GRAMMAR } from '../game.ts';

export function parsePlayedAction(text: string): { verb: keyof typeof CLICKS; cell: Cell } {
  const action = parseAction(text, MINES_GRAMMAR);
  if ('code' in action || !action.at) throw new Error(`"${text}" was played, but is not an action`);
  return { verb: action.verb as keyof typeof CLICKS, cell: [action.at.x, action.at.y] };
}
