import { CellFeatures, heuristicScore, measureCell } from './cell-features.ts';
import type { FiftyFifties } from './fifty-fifty.ts';
import { TIE } from './safest.ts';
import type { SearchNode } from './search-node.ts';

export interface Scored {
  readonly index: number;
  readonly score: number;
}

const cellFeatures = new CellFeatures();

/** The `count` guesses with the best heuristic scores, best first. Skips cells that would give no information. */
export function findCandidates(
  node: SearchNode,
  indices: readonly number[],
  fiftyFifties: FiftyFifties,
  count: number,
): number[] {
  const best: Scored[] = [];
  for (const index of indices) {
    const bonus = fiftyFifties.bonus(index);
    const threshold = best.length < count ? 0 : best[count - 1].score + TIE;
    if ((1 - node.risk(index)) * bonus <= threshold) continue;
    measureCell(node, index, cellFeatures);
    const score = heuristicScore(cellFeatures) * bonus;
    if (score <= threshold || (cellFeatures.dead && !cellFeatures.completesClue)) continue;
    let place = Math.min(best.length, count - 1);
    for (; place > 0 && best[place - 1].score + TIE < score; place--) best[place] = best[place - 1];
    best[place] = { index, score };
  }
  return best.map(({ index }) => index);
}

/** The safe cell most likely to prove another cell safe. Undefined if every safe cell is dead. */
export function bestSafeCell(node: SearchNode, indices: readonly number[]): number | undefined {
  let best: number | undefined;
  let most = -1;
  for (const index of indices) {
    if (node.risk(index) > 0) continue;
    measureCell(node, index, cellFeatures);
    if (cellFeatures.dead || cellFeatures.progress <= most) continue;
    best = index;
    most = cellFeatures.progress;
  }
  return best;
}
