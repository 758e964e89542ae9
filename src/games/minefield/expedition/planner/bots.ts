import { formatAction } from '../../../../core/action.ts';
import type { Bot } from '../../../../core/coach.ts';
import type { Point } from '../../../../core/grid.ts';
import { isCovered } from '../../../mines/position.ts';
import { analyseField } from '../../planner/chances.ts';
import { actionsToOpen } from '../../planner/plan.ts';
import type { MinefieldPosition } from '../../rules.ts';
import { Deducer, MINE, SAFE } from '../deduce.ts';
import { FieldMap } from './field-map.ts';
import { BUDGET, makeExpeditionPlan, safeInReach } from './plan.ts';
import type { SearchBudget } from './search.ts';

/** A robot too weak to shoot can sometimes dodge for ever. After this many turns on the same ground, the bot stops. */
const PATIENCE = 100;

/** Opens what is proved safe, and then plays the first action of a fresh plan.  */
export function planningBot(
  chances: (position: MinefieldPosition) => ArrayLike<number>,
  budget: SearchBudget,
): Bot<MinefieldPosition> {
  let safe: Point[] = [];
  let known: { ground: string; probability: ArrayLike<number>; turns: number } | undefined;
  return (position) => {
    const { expedition, rows } = position;
    if (!expedition) throw new Error('This bot plays only expeditions');
    safe = safe.filter((at) => isCovered(position, at));
    if (safe.length === 0) {
      const ground = rows.join('');
      if (known?.ground !== ground) known = { ground, probability: chances(position), turns: 0 };
      if (++known.turns > PATIENCE) return 'stop';
      const fieldMap = new FieldMap(position, expedition, known.probability);
      safe = safeInReach(fieldMap);
      const step = safe.length === 0 && makeExpeditionPlan(fieldMap, [], budget).steps.at(0);
      if (step !== false) return step ? formatAction(step.action) : 'stop';
    }
    return formatAction(actionsToOpen(position, safe[0])[0]);
  };
}

export function bestBot(budget = BUDGET): Bot<MinefieldPosition> {
  return planningBot((position) => analyseField(position).probability, budget);
}

/** What one number at a time proves. Every other covered cell gets the field's share of mines. */
function oneNumberChances(position: MinefieldPosition): number[] {
  const { rows, mines, width, height, expedition } = position;
  const marks = rows.join('');
  const deducer = new Deducer(position, 1);
  for (const { x, y } of expedition?.scanned ?? []) deducer.known[y * width + x] = MINE;
  deducer.read(new TextEncoder().encode(marks));
  return Array.from(deducer.known, (known, cell) => {
    if (known === SAFE || marks[cell] === '#') return 0;
    return known === MINE ? 1 : mines / (width * height);
  });
}

/** Stands for a newcomer: it has the planner's judgement, but reads one number at a time and looks one turn ahead. */
export function simpleBot(): Bot<MinefieldPosition> {
  return planningBot(oneNumberChances, { width: 1, depth: 1 });
}
