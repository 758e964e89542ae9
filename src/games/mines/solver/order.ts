import type { Budget } from './budget.ts';
import type { Box, Region } from './region.ts';

/** A variable order for a region's boxes. A clue is *pending* from its first box to its last. */
interface Order {
  readonly boxes: readonly Box[];
  /** The most clues that are pending at once. */
  readonly width: number;
  /** A rough guess at the number of states that counting will meet. */
  readonly cost: number;
}

/** With more pending clues than this, counting is infeasible. */
const MAX_WIDTH = 70;
const MAX_TRIES = 60;
/** Multiples of it, modulo 1, spread the starting clues evenly. */
const GOLDEN_RATIO = 1.618034;
const BOX_WORK = 50;
/** Trying another order costs about this many states for each box. */
const TRY_COST = 60;

/**
 * Counting is exponential in the pending clues, so if an order is costly it pays to retry from other starting clues.
 */
export function chooseOrder(region: Region, budget: Budget): Order | undefined {
  const { clues, boxes } = region;
  // A region is found breadth first, so its last clue lies at a far end.
  let best = greedyOrder(region, clues.length - 1, budget);
  const reserve = budget.work / 2;
  for (let tries = 1; tries < MAX_TRIES && budget.work > reserve; tries++) {
    if (best && best.cost < tries * TRY_COST * boxes.length) break;
    const order = greedyOrder(region, Math.floor(((tries * GOLDEN_RATIO) % 1) * clues.length), budget);
    if (order && (!best || order.cost < best.cost)) best = order;
  }
  return best;
}

/** Finishes one pending clue after another, always the one that makes the fewest others pending. */
export function greedyOrder(
  { boxes, boxesByClue }: Region,
  start: number,
  budget: Budget,
): Order | undefined {
  budget.work -= BOX_WORK * boxes.length;
  const left = boxesByClue.map((list) => list.length);
  const started = left.map(() => false);
  const placed = boxes.map(() => false);
  const pending = [start];
  const order: Box[] = [];
  let width = 1;
  let cost = 0;
  started[start] = true;
  while (pending.length > 0) {
    budget.work -= 10 * pending.length;
    if (pending.length > MAX_WIDTH || budget.work < 0) return undefined;
    let chosen = pending[0];
    let fewest = Infinity;
    for (let i = 0; i < pending.length && pending.length > 1; i++) {
      let growth = 0;
      for (const box of boxesByClue[pending[i]]) {
        if (placed[box]) continue;
        for (const clue of boxes[box].clues) growth += started[clue] ? -1 / left[clue] : 1;
      }
      if (growth < fewest) {
        fewest = growth;
        chosen = pending[i];
      }
    }
    for (const box of boxesByClue[chosen]) {
      if (placed[box]) continue;
      placed[box] = true;
      order.push(boxes[box]);
      for (const clue of boxes[box].clues) {
        if (!started[clue]) pending.push(clue);
        started[clue] = true;
        left[clue]--;
      }
      width = Math.max(width, pending.length);
      let kept = 0;
      for (const clue of pending) if (left[clue] > 0) pending[kept++] = clue;
      while (pending.length > kept) pending.pop();
      cost += kept < 30 ? 1 << kept : 2 ** kept;
    }
  }
  return { boxes: order, width, cost };
}
