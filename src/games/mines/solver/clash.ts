import type { FieldPosition } from '../position.ts';
import type { Budget } from './budget.ts';
import { diagramOf } from './diagram.ts';
import { BIT_COUNT, CLUE, Knowledge } from './knowledge.ts';
import { regionsOf } from './region.ts';

const WORK = 30_000_000;
const CLUE_WORK = 200;

/**
 * A few clues that no layout can meet together, found around the `suspects` at which solving failed. Unless the
 * work runs out, the clash is gone without any one of them.
 */
export function narrowClash(position: FieldPosition, suspects: readonly number[]): number[] {
  // Start afresh: what was deduced on the way may rest on other clues.
  const knowledge = new Knowledge(position);
  knowledge.read(position.rows);
  const { state, need, unknownAround } = knowledge;
  const unmet = state.findIndex(
    (known, spot) => known === CLUE && (need[spot] < 0 || need[spot] > BIT_COUNT[unknownAround[spot]]),
  );
  if (unmet >= 0) return [unmet];

  const budget = { work: WORK };
  let clues = [...suspects];
  while (!clashes(knowledge, clues, budget)) {
    if (budget.work < 0) return [...suspects];
    clues = widen(knowledge, clues);
  }
  for (let chunk = clues.length >> 1; chunk > 0; chunk >>= 1) {
    for (let end = clues.length; end > 0 && budget.work > 0; end -= chunk) {
      const rest = [...clues.slice(0, Math.max(0, end - chunk)), ...clues.slice(end)];
      if (clashes(knowledge, rest, budget)) clues = rest;
    }
  }
  return clues.sort((a, b) => a - b);
}

function clashes(knowledge: Knowledge, clues: readonly number[], budget: Budget): boolean {
  budget.work -= CLUE_WORK * clues.length;
  return regionsOf(knowledge, clues).some((region) => diagramOf(knowledge, region, budget) === 'clash');
}

/** Adds the clues that share an unknown cell with these. */
function widen(knowledge: Knowledge, clues: readonly number[]): number[] {
  const { unknownAround, cluesAround } = knowledge;
  const cells = clues.flatMap((clue) => knowledge.around(clue, unknownAround[clue]));
  return [...new Set([...clues, ...cells.flatMap((spot) => knowledge.around(spot, cluesAround[spot]))])];
}
