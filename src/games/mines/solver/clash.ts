import type { FieldPosition } from '../position.ts';
import type { Budget } from './budget.ts';
import { buildDiagram } from './decision-diagram.ts';
import { BIT_COUNT, CLUE, Knowledge } from './knowledge.ts';
import { findRegions } from './region.ts';

const WORK = 30_000_000;
const CLUE_WORK = 200;

/**
 * Finds a minimal set of clues that no layout satisfies, starting from the `suspects` at which solving failed. It
 * drops clues in ever smaller chunks, as delta debugging does. If the budget runs out, the set may not be minimal.
 */
export function minimiseClash(position: FieldPosition, suspects: readonly number[]): number[] {
  // Start afresh: what was deduced on the way may rest on other clues.
  const knowledge = new Knowledge(position);
  knowledge.read(position.rows);
  const { state, need, unknownAround } = knowledge;
  const unmet = state.findIndex(
    (known, index) => known === CLUE && (need[index] < 0 || need[index] > BIT_COUNT[unknownAround[index]]),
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
  return findRegions(knowledge, clues).some((region) => buildDiagram(knowledge, region, budget) === 'clash');
}

/** Adds the clues that share an unknown cell with these. */
function widen(knowledge: Knowledge, clues: readonly number[]): number[] {
  const { unknownAround, cluesAround } = knowledge;
  const cells = clues.flatMap((clue) => knowledge.around(clue, unknownAround[clue]));
  return [...new Set([...clues, ...cells.flatMap((index) => knowledge.around(index, cluesAround[index]))])];
}
