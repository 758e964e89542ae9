import type { Action } from '../../../core/action.ts';
import { actionAt } from '../../../games/minefield/pointing.ts';
import { type Preview, preview } from '../../../games/minefield/preview.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import type { ScreenState } from '../../screen/view.ts';

export type MinefieldScreenState = ScreenState<MinefieldTypes>;

export function legalPreview(position: MinefieldPosition, action: Action | undefined): Preview | undefined {
  const foreseen = action && preview(position, action);
  return foreseen && 'code' in foreseen ? undefined : foreseen;
}

/** The action that the cursor stands for: a shot, a step, a wait, or on any other number a chord. */
export function cursorPreview({ position, cursor }: MinefieldScreenState): Preview | undefined {
  if (!cursor) return undefined;
  const clicked = actionAt(position, cursor);
  return legalPreview(position, clicked.verb === 'open' ? { verb: 'shoot', at: cursor } : clicked);
}
