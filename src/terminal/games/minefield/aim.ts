import type { Action } from '../../../core/action.ts';
import type { Point } from '../../../core/grid.ts';
import { isTool } from '../../../games/minefield/expedition/rules.ts';
import { actionAt, hintedAt, walkAt } from '../../../games/minefield/pointing.ts';
import { type Preview, preview } from '../../../games/minefield/preview.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import type { ScreenState } from '../../screen/view.ts';

export type MinefieldScreenState = ScreenState<MinefieldTypes>;

export function legalPreview(position: MinefieldPosition, action: Action | undefined): Preview | undefined {
  const result = action && preview(position, action);
  return result && 'code' in result ? undefined : result;
}

/** The steps that a click walks, if it is on a far open cell. */
export function clickWalk({ position, hint, tool }: MinefieldScreenState, at: Point): Preview[] {
  return tool ? [] : walkAt(position, at, hint);
}

/** What a click does, unless it walks. A tool that is being aimed comes first. */
export function clickAction({ position, hint, tool }: MinefieldScreenState, at: Point): Action {
  return tool ? { verb: tool, at } : actionAt(position, at, hint);
}

/** What Space does: it shoots, unless a tool is being aimed, or the hint aims one there. */
export function fireAction({ position, hint, tool }: MinefieldScreenState, at: Point): Action {
  const verb = tool ?? hintedAt(position, at, hint)?.verb;
  return { verb: verb && isTool(verb) ? verb : 'shoot', at };
}

/** The action that the cursor stands for: a shot, a tool, a step, a wait, or on any other number a chord. */
export function cursorPreview(state: MinefieldScreenState): Preview | undefined {
  const { position, cursor } = state;
  if (!cursor) return undefined;
  const clicked = clickAction(state, cursor);
  return legalPreview(position, clicked.verb === 'open' ? { verb: 'shoot', at: cursor } : clicked);
}
