import { comparePairs } from '../deduce/pairs.ts';
import { CLUE } from '../solver/knowledge.ts';
import type { Notebook, Step } from './notebook.ts';
import type { Pattern } from './types.ts';

/** More than this are not compared: the first ones hold a short enough reason. */
const MAX_STEPS = 500;

/** Numbers that have all their mines, and cells to spare. */
export function oneNumberSteps(notebook: Notebook, clues: readonly number[]): Step[] {
  const { need, unknownAround } = notebook.knowledge;
  return clues
    .filter((clue) => need[clue] === 0 && unknownAround[clue] !== 0)
    .slice(0, MAX_STEPS)
    .map((clue) => ({
      rule: 'one-number',
      clues: [clue],
      known: notebook.minesAround([clue]),
      safe: notebook.unknownAround(clue),
      mines: [],
    }));
}

/** All that two numbers force together, the best-known patterns first. */
export function twoNumberSteps(notebook: Notebook, clues: readonly number[]): Step[] {
  const { knowledge } = notebook;
  const steps: Step[] = [];
  let safeSteps = 0;
  for (const clue of clues) {
    if (safeSteps > MAX_STEPS) break;
    comparePairs(knowledge, clue, (high, low, mines, safe) => {
      const known = notebook.minesAround([high, low]);
      const pattern = patternOf(notebook, high, low, known);
      if (safe) safeSteps++;
      steps.push({
        rule: 'two-numbers',
        ...(pattern && { pattern }),
        clues: [high, low],
        known,
        safe: knowledge.around(low, safe),
        mines: knowledge.around(high, mines),
      });
    });
  }
  return steps.sort((a, b) => (b.pattern?.length ?? 0) - (a.pattern?.length ?? 0));
}

/** Masks of the three neighbours along one side: above and below, then left and right. */
const WALLS_OF_A_ROW = [0x07, 0xe0];
const WALLS_OF_A_COLUMN = [0x29, 0x94];

function patternOf(
  notebook: Notebook,
  high: number,
  low: number,
  known: readonly number[],
): Pattern | undefined {
  const { state, need, unknownAround, steps } = notebook.knowledge;
  const along = high - low;
  const inRow = Math.abs(along) === 1;
  if ((!inRow && Math.abs(along) !== steps[6]) || need[low] !== 1 || need[high] > 2) return undefined;
  if (need[high] === 1) return '1-1';

  const wall = unknownAround[high];
  if (!(inRow ? WALLS_OF_A_ROW : WALLS_OF_A_COLUMN).includes(wall)) return '1-2';
  // A longer name must be plain to see with only the mines that the step mentions.
  const needs = (clue: number, mines: number) =>
    state[clue] === CLUE &&
    need[clue] === mines &&
    (unknownAround[clue] & wall) !== 0 &&
    notebook.minesAround([clue]).every((mine) => known.includes(mine));
  const next = high + along;
  if (needs(next, 1)) return '1-2-1';
  return needs(next, 2) && unknownAround[next] === wall && needs(next + along, 1) ? '1-2-2-1' : '1-2';
}
