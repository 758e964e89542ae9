import { lowestBit } from '../solver/knowledge.ts';
import type { RegionCounts } from '../solver/path-counts.ts';
import { Endgame } from './endgame.ts';
import { listLayouts } from './layouts.ts';
import type { SearchNode } from './search-node.ts';

const MAX_LAYOUTS = 1500;
const MAX_CELLS = 400;
/** A search that takes more is left to the lookahead. */
const WORK = 4_000_000;

/** A part of the board that was searched to the end. */
export interface Solved {
  readonly endgame: Endgame;
  readonly layouts: number;
  /** The guess that wins the most of them, and how many. */
  readonly index: number;
  readonly wins: number;
}

/** Perfect play for the whole board, if it has few enough layouts. */
export function solveBoard(node: SearchNode): Solved | undefined {
  const { layoutCounts, knowledge } = node;
  if (layoutCounts.distribution.logLayouts > Math.log(MAX_LAYOUTS)) return undefined;
  const interior = knowledge.unknownIndices().filter((index) => !knowledge.cluesAround[index]);
  return solve(node, layoutCounts.regionCounts, interior, knowledge.minesLeft);
}

/**
 * Perfect play for an isolated region: one with a fixed number of mines and no other unknown cell beside it. The rest
 * of the board can never give information about it, so it may as well be played now. With `at`, only that cell's
 * region is considered.
 */
export function solveIsolated(node: SearchNode, at?: number): Solved | undefined {
  const { offsets, unknownAround } = node.knowledge;
  for (const counts of node.layoutCounts.regionCounts) {
    if (counts.ways.length > 1 || counts.ways[0] > MAX_LAYOUTS) continue;
    const indices = regionIndices(counts);
    if (at !== undefined && !indices.includes(at)) continue;
    const isolated = indices.every((index) => {
      for (let mask = unknownAround[index]; mask; mask &= mask - 1)
        if (!indices.includes(index + offsets[lowestBit(mask)])) return false;
      return true;
    });
    if (isolated) return solve(node, [counts], [], counts.fewest);
  }
  return undefined;
}

const regionIndices = (counts: RegionCounts): number[] => counts.paths.boxes.flatMap((box) => box.indices);

function solve(
  node: SearchNode,
  regionCounts: readonly RegionCounts[],
  interior: readonly number[],
  mines: number,
): Solved | undefined {
  const indices = [...regionCounts.flatMap(regionIndices), ...interior];
  if (indices.length > MAX_CELLS) return undefined;
  indices.sort((a, b) => node.risk(a) - node.risk(b));
  const layouts = listLayouts(regionCounts, interior, mines);
  const endgame = new Endgame(node.knowledge, indices, layouts, { work: WORK });
  const best = endgame.best();
  return best && { endgame, layouts: layouts.length, ...best };
}
