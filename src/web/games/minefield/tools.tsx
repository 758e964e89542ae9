import type { ViewState } from '../../../app/view-state.ts';
import type { Action } from '../../../core/action.ts';
import type { Point } from '../../../core/grid.ts';
import { isTool, type Upgrade } from '../../../games/minefield/expedition/rules.ts';
import { actionAt, stepTo, walkAt } from '../../../games/minefield/pointing.ts';
import type { Preview } from '../../../games/minefield/preview.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { isCovered } from '../../../games/mines/position.ts';
import { minefieldPlayWords } from '../../../text/web/minefield-play.ts';
import { Choice } from '../../parts/choice.tsx';
import { language } from '../../preferences.ts';

export type Tool = 'auto' | 'open' | 'shoot' | 'flag';

/** What pointing at a cell does. An upgrade that is chosen and aimed comes before the tool. */
export function pointedAction(
  { position, hint }: ViewState<MinefieldTypes>,
  tool: Tool,
  at: Point,
  upgrade?: Upgrade,
): Action {
  if (upgrade && isTool(upgrade)) return { verb: upgrade, at };
  const shove = upgrade === 'shove' && stepTo(position, at);
  if (shove) return shove;
  if (tool === 'auto') return actionAt(position, at, hint);
  return { verb: tool === 'open' && !isCovered(position, at) ? 'chord' : tool, at };
}

/** The steps that the Auto tool walks in place of a chord that cannot be made. Empty for any other action. */
export function walkInstead(
  { position, hint }: ViewState<MinefieldTypes>,
  tool: Tool,
  { verb, at }: Action,
): Preview[] {
  return tool === 'auto' && verb === 'chord' && at ? walkAt(position, at, hint) : [];
}

export function ToolChoice({ value, onChange }: { value: Tool | undefined; onChange(tool: Tool): void }) {
  const words = minefieldPlayWords[language.value];
  return (
    <Choice
      bare
      legend={words.tool}
      value={value}
      options={[
        ['auto', words.auto, 'pointer'],
        ['open', words.open, 'open'],
        ['shoot', words.shoot, 'shoot'],
        ['flag', words.flag, 'flag'],
      ]}
      onChange={onChange}
    />
  );
}
