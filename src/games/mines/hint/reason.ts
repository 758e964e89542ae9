import { cellAt, type Size } from '../../../core/grid.ts';
import type { FieldPosition } from '../position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { UNKNOWN } from '../solver/knowledge.ts';
import { oneNumberSteps, twoNumberSteps } from './few-numbers.ts';
import { mineCountStep } from './mine-count.ts';
import { Notebook, type Step } from './notebook.ts';
import { ProofSearch } from './smallest-set.ts';
import type { Deduction } from './types.ts';

/** About a second at most. */
const SEARCH_WORK = 20_000_000;

/** The simplest chain of deductions that ends in a safe cell, if there is one. */
export function reasonFor(position: FieldPosition, analysis: Analysis): Deduction[] | undefined {
  if (analysis.exact && analysis.safe.length === 0) return undefined;
  const notebook = new Notebook(position);
  return inCells(findChain(notebook, position, analysis), notebook, position);
}

/** A chain of deductions that ends in this cell's mine, if the numbers prove it without the mine count. */
export function reasonForMine(position: FieldPosition, cell: number): Deduction[] | undefined {
  const notebook = new Notebook(position);
  return inCells(findMineChain(notebook, notebook.knowledge.spotOf(cell)), notebook, position);
}

function inCells(chain: Step[] | undefined, { knowledge }: Notebook, size: Size): Deduction[] | undefined {
  const cells = (spots: readonly number[]) => spots.map((spot) => cellAt(size, knowledge.cellOf(spot)));
  return chain?.map((step) => ({
    ...step,
    clues: cells(step.clues),
    known: cells(step.known),
    safe: cells(step.safe),
    mines: cells(step.mines),
  }));
}

/** Tries a harder rule only when the simpler ones give no safe cell and no new mine. */
function findChain(notebook: Notebook, position: FieldPosition, analysis: Analysis): Step[] | undefined {
  const { knowledge } = notebook;
  const search = new ProofSearch(notebook, SEARCH_WORK);
  const spotsOf = (cells: readonly number[]) => cells.map((cell) => knowledge.spotOf(cell));
  const targets = () =>
    spotsOf([...analysis.safe, ...analysis.mines])
      .filter((spot) => knowledge.state[spot] === UNKNOWN && knowledge.cluesAround[spot] !== 0)
      .map((spot) => ({ spot, mine: analysis.probability[knowledge.cellOf(spot)] === 1 }));

  for (let clues = knowledge.liveClues(); ; ) {
    let steps = oneNumberSteps(notebook, clues);
    if (steps.length === 0) steps = twoNumberSteps(notebook, clues);
    if (steps.length === 0) steps = [search.nextStep(targets()) ?? []].flat();
    if (steps.length === 0) break;
    const last = steps.filter((step) => step.safe.length > 0);
    if (last.length > 0) return easiestChain(notebook, last);
    for (const step of steps) notebook.note(step);
    // Only numbers next to the new mines can say anything new.
    clues = [...new Set(steps.flatMap((step) => step.mines.flatMap((mine) => notebook.cluesAround(mine))))];
  }
  if (analysis.safe.length === 0) return undefined;
  return notebook.chainTo(mineCountStep(notebook, position, spotsOf(analysis.safe)));
}

function findMineChain(notebook: Notebook, spot: number): Step[] | undefined {
  if (notebook.knowledge.state[spot] !== UNKNOWN) return notebook.showPlainMines(new Set([spot]));
  const last = twoNumberSteps(notebook, notebook.cluesAround(spot)).filter(({ mines }) =>
    mines.includes(spot),
  );
  if (last.length > 0) return easiestChain(notebook, last);
  const step = new ProofSearch(notebook, SEARCH_WORK).stepTo({ spot, mine: true });
  return step && notebook.chainTo(step);
}

function easiestChain(notebook: Notebook, lastSteps: readonly Step[]): Step[] {
  const chains = lastSteps.map((step) => notebook.chainTo(step));
  return chains.reduce((best, chain) => (effort(chain) < effort(best) ? chain : best));
}

/** A step with more numbers weighs far more than another easy step. */
function effort(chain: readonly Step[]): number {
  return chain.reduce((sum, step) => sum + step.clues.length ** 3, 0);
}
