import { countRegion } from '../solver/count-region.ts';
import { type Knowledge, MINE, SAFE, UNKNOWN } from '../solver/knowledge.ts';
import { countChancesAt } from '../solver/mine-distribution.ts';
import { writeMineChances } from '../solver/path-counts.ts';
import { findOutlines, toRegion } from '../solver/region.ts';
import { NEAR, NEARBY_WORK } from './analysis-window.ts';

let chances = new Float64Array(0);

/** Marks what the numbers near an unknown cell prove, at a cost that does not grow with the board. */
export function proveNear(knowledge: Knowledge, index: number): void {
  const { state } = knowledge;
  if (state[index] !== UNKNOWN) return;
  const outline = findOutlines(knowledge, knowledge.activeCluesNear(index, NEAR, NEAR)).find(({ indices }) =>
    indices.includes(index),
  );
  const counts = outline && countRegion(knowledge, toRegion(knowledge, outline), { work: NEARBY_WORK });
  if (!outline || typeof counts !== 'object') return;
  if (chances.length < state.length) chances = new Float64Array(state.length);
  writeMineChances(counts, countChancesAt(counts, 0), chances);
  for (const other of outline.indices) {
    if (chances[other] % 1 === 0) knowledge.markProved(other, chances[other] === 1 ? MINE : SAFE);
  }
}
