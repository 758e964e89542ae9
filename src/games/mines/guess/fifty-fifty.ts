import { chanceThat } from './census.ts';
import { TIE } from './safest.ts';
import type { Scene } from './scene.ts';
import { type Swap, swapsOf } from './swaps.ts';

/** Below this chance, an estimate is good enough. */
const MINOR = 0.03;

/**
 * The 50/50s in the making. Where a swap's cells hold one of its two patterns and its walls are mines, no clue
 * will ever tell the two apart, and half of those games are lost whatever the player does.
 */
export class FiftyFifties {
  /** Cells that hold a mine only as part of a true 50/50. Waiting cannot make them safer. */
  readonly inevitable: number[] = [];
  /** About the share of games that are not lost to any of them. */
  readonly spared: number = 1;
  readonly #scene: Scene;
  /** For each cell, the share of games lost to the 50/50s that it is a part or a wall of. */
  readonly #lost = new Map<number, number>();

  constructor(scene: Scene, spots: readonly number[]) {
    this.#scene = scene;
    for (const swap of swapsOf(scene, spots)) {
      if (scene.budget.work < 0) break;
      const cells = [...swap.plus, ...swap.minus];
      const guessed = estimate(scene, swap, cells);
      const lost =
        guessed ??
        chanceThat(scene.knowledge, scene.census, [...swap.plus, ...swap.walls], swap.minus, scene.budget);
      this.spared *= 1 - lost;
      for (const spot of [...cells, ...swap.walls]) this.#lost.set(spot, (this.#lost.get(spot) ?? 0) + lost);
      if (guessed === undefined)
        this.inevitable.push(...cells.filter((spot) => scene.risk(spot) <= lost + TIE));
    }
  }

  /**
   * By what factor opening a cell is worth more than it seems. If it turns out safe, its 50/50s are either past
   * or disproved, while after any other guess they still lie ahead.
   */
  relief(spot: number): number {
    const lost = this.#lost.get(spot);
    return lost === undefined ? 1 : 1 / (1 - Math.min(lost, this.#scene.risk(spot)));
  }
}

/** The chance of one pattern with its walls, if that is small and the walls are clear of all clues. */
function estimate(scene: Scene, { plus, walls, walled }: Swap, cells: readonly number[]): number | undefined {
  const { cluesAround } = scene.knowledge;
  if (walls.some((spot) => cluesAround[spot])) return undefined;
  let pattern = 1;
  for (const spot of cells) {
    const risk = scene.risk(spot);
    if (cluesAround[spot]) pattern = Math.min(pattern, risk, 1 - risk);
  }
  for (const spot of cells) {
    if (!cluesAround[spot]) pattern *= plus.includes(spot) ? scene.risk(spot) : 1 - scene.risk(spot);
  }
  return 2 * walled * pattern < MINOR ? walled * pattern : undefined;
}
