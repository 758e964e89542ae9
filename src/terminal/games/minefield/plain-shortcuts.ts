import { type Actions, type Grammar, parseAction, splitWords } from '../../../core/action.ts';
import { samePoint } from '../../../core/grid.ts';
import { takeAction, type Upgrade } from '../../../games/minefield/expedition/rules.ts';
import { modeGrammar } from '../../../games/minefield/game.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import { cellsToSweep, sweep } from '../../../games/minefield/sweep.ts';
import { waitsUntilDecision } from '../../../games/minefield/waiting.ts';
import { walkTo } from '../../../games/minefield/walking.ts';
import { explain } from '../../../text/explain.ts';
import { at, type Language } from '../../../text/language.ts';
import { minefieldPlainWords } from '../../../text/minefield/plain.ts';

/** The actions that a line stands for, or why it can play none. */
interface Shortcut {
  readonly actions?: Actions<MinefieldPosition>;
  refusal?(language: Language): string;
}

const SHORTCUTS: Grammar = {
  verbs: [
    { name: 'standby', aliases: ['stand by', 'zz', 'siaga'] },
    { name: 'sweep', aliases: ['cc', 'sapu semua'] },
    { name: 'go', aliases: ['go to', 'menuju'], takesCell: true },
  ],
};

const chooseFirst = (offer: readonly Upgrade[]): Shortcut => ({
  refusal: (language) => explain({ code: 'upgrade-needed', offer: [...offer] }, language),
});

/** An upgrade on offer, by its number or its name alone. */
function readChoice(
  line: string,
  position: MinefieldPosition,
  offer: readonly Upgrade[],
): Shortcut | undefined {
  const number = /^(?:take |ambil )?(\d+)\.?$/.exec(splitWords(line).join(' '));
  if (number) {
    const upgrade = offer[Number(number[1]) - 1];
    if (upgrade) return { actions: takeAction(upgrade) };
    return chooseFirst(offer);
  }
  const named = ['take', 'ambil'].map((verb) => `${verb} ${line}`);
  const actions = named.find((text) => !('code' in parseAction(text, modeGrammar(position))));
  return actions ? { actions } : undefined;
}

/** Reads a line that stands for ordinary actions. Undefined for any other. */
export function readShortcut(line: string, position: MinefieldPosition): Shortcut | undefined {
  const { expedition } = position;
  const typed = parseAction(line, SHORTCUTS);
  if ('code' in typed) {
    if (expedition && typed.code === 'needs-cell') return { refusal: (language) => explain(typed, language) };
    return expedition?.offer.length ? readChoice(line, position, expedition.offer) : undefined;
  }
  if (expedition?.offer.length) return chooseFirst(expedition.offer);
  if (typed.verb === 'standby') return { actions: waitsUntilDecision(position) };
  const goal = typed.at;
  if (!goal) {
    if (cellsToSweep(position).length > 0) return { actions: sweep(position) };
    return { refusal: (language) => minefieldPlainWords[language].nothingToSweep };
  }
  if (!expedition) return undefined;
  if (samePoint(goal, position.robot))
    return { refusal: (language) => minefieldPlainWords[language].alreadyThere };
  const actions = walkTo(position, goal).map(({ spelled }) => spelled);
  return actions.length > 0
    ? { actions }
    : { refusal: (language) => minefieldPlainWords[language].noWay(at(goal)) };
}
