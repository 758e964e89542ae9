import { fail } from '../../../core/error.ts';
import { type Cell, cellAt } from '../../../core/grid.ts';
import { CRATER, type FieldPosition } from '../position.ts';
import { minimiseClash } from './clash.ts';
import { CLUE, Knowledge } from './knowledge.ts';
import { computeProbabilities } from './probabilities.ts';

export interface Analysis {
  /** The chance of a mine, row by row: 0 for open cells and craters. Otherwise 0 or 1 only when proved. */
  readonly probability: Float64Array;
  /** The covered cells that are proved safe, in rising order. */
  readonly safe: number[];
  /** The covered cells that are proved mines, in rising order. */
  readonly mines: number[];
  /** False if the work budget ran out: then chances are estimates, and some certain cells may have been missed. */
  readonly exact: boolean;
}

export type SolverProblem =
  /** No layout gives all these numbers. */
  | { code: 'clashing-clues'; cells: Cell[] }
  /** The numbers need from `min` to `max` mines. A count between the two can be impossible too. */
  | { code: 'impossible-mine-count'; mines: number; min: number; max: number };

/** About a second of work. */
const DEFAULT_WORK = 100_000_000;

function readKnowledge(position: FieldPosition): Knowledge {
  const knowledge = new Knowledge(position);
  knowledge.read(position.rows);
  return knowledge;
}

/** What each analysis was made from, which spares reading its position again. */
const sources = new WeakMap<Analysis, Knowledge>();

/** What is known of a position with all that its analysis proved. It is shared, so leave it as it was. */
export function knowledgeAfter(position: FieldPosition, analysis: Analysis): Knowledge {
  const knowledge = sources.get(analysis) ?? readKnowledge(position);
  knowledge.learn(analysis);
  return knowledge;
}

/** The chance of a mine in every cell, all layouts that fit being equally likely. Flags count as covered. */
export function analyse(position: FieldPosition, work = DEFAULT_WORK): Analysis {
  return analyseFrom(readKnowledge(position), position, work);
}

/** The same, for a caller who has kept up with the position. `knowledgeAfter` holds only until `knowledge` reads on. */
export function analyseFrom(knowledge: Knowledge, position: FieldPosition, work = DEFAULT_WORK): Analysis {
  const { width, height, mines, rows } = position;
  const unmet = knowledge.propagate();
  const found = unmet === undefined ? computeProbabilities(knowledge, work) : { clash: [unmet] };
  if ('clash' in found)
    fail({
      code: 'clashing-clues',
      cells: minimiseClash(position, found.clash).map((index) =>
        cellAt(position, knowledge.unpaddedIndex(index)),
      ),
    });
  if ('min' in found) {
    const known = mines - knowledge.minesLeft;
    fail({ code: 'impossible-mine-count', mines, min: known + found.min, max: known + found.max });
  }

  // The chances lose their padding in place, which spares a second copy.
  const probability = found.chances.subarray(0, width * height);
  const analysis: Analysis = { probability, safe: [], mines: [], exact: found.exact };
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, index = knowledge.paddedIndex(cell); x < width; x++, cell++, index++) {
      const isCovered = knowledge.state[index] !== CLUE && rows[y].charCodeAt(x) !== CRATER;
      probability[cell] = isCovered ? found.chances[index] : 0;
      if (!isCovered) continue;
      if (probability[cell] === 0) analysis.safe.push(cell);
      if (probability[cell] === 1) analysis.mines.push(cell);
    }
  }
  sources.set(analysis, knowledge);
  return analysis;
}
