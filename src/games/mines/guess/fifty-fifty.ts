import { jointChance } from './layout-counts.ts';
import { TIE } from './safest.ts';
import type { SearchNode } from './search-node.ts';
import { findSwaps, type MineSwap } from './swaps.ts';

/** Below this chance, an estimate is good enough. */
const MINOR = 0.03;

/**
 * The potential 50/50s of a position. If a swap's cells hold one of its two patterns and its walls are mines, no clue
 * can ever tell the patterns apart, so half of those games are lost whatever the player does.
 */
export class FiftyFifties {
  /** Cells that hold a mine only as part of a true 50/50. Waiting cannot make them safer. */
  readonly unavoidable: number[] = [];
  /** The approximate chance of surviving all of them. */
  readonly survivalChance: number = 1;
  readonly #node: SearchNode;
  /** For each cell, the share of games lost to the 50/50s that it is a part or a wall of. */
  readonly #lost = new Map<number, number>();

  constructor(node: SearchNode, indices: readonly number[]) {
    this.#node = node;
    for (const swap of findSwaps(node, indices)) {
      if (node.budget.work < 0) break;
      const cells = [...swap.plus, ...swap.minus];
      const estimated = estimate(node, swap, cells);
      const lost =
        estimated ??
        jointChance(
          node.knowledge,
          node.layoutCounts,
          [...swap.plus, ...swap.walls],
          swap.minus,
          node.budget,
        );
      this.survivalChance *= 1 - lost;
      for (const index of [...cells, ...swap.walls])
        this.#lost.set(index, (this.#lost.get(index) ?? 0) + lost);
      if (estimated === undefined)
        this.unavoidable.push(...cells.filter((index) => node.risk(index) <= lost + TIE));
    }
  }

  /**
   * A factor for a guess's score. If the cell is safe, its 50/50s are resolved or ruled out, while after any other
   * guess their risk is still to come.
   */
  bonus(index: number): number {
    const lost = this.#lost.get(index);
    return lost === undefined ? 1 : 1 / (1 - Math.min(lost, this.#node.risk(index)));
  }
}

/** Approximates the chance of one pattern with its walls. Undefined unless it is small and no wall touches a clue. */
function estimate(
  node: SearchNode,
  { plus, walls, wallChance }: MineSwap,
  cells: readonly number[],
): number | undefined {
  const { cluesAround } = node.knowledge;
  if (walls.some((index) => cluesAround[index])) return undefined;
  let pattern = 1;
  for (const index of cells) {
    const risk = node.risk(index);
    if (cluesAround[index]) pattern = Math.min(pattern, risk, 1 - risk);
  }
  for (const index of cells) {
    if (!cluesAround[index]) pattern *= plus.includes(index) ? node.risk(index) : 1 - node.risk(index);
  }
  return 2 * wallChance * pattern < MINOR ? wallChance * pattern : undefined;
}
