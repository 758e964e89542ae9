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

/** Scratch space. By clue: how many of its boxes are not placed yet, and whether any is. By box: whether it is. */
let left = new Int32Array(256);
let started = new Uint8Array(256);
let placed = new Uint8Array(256);

/** Finishes one pending clue after another, always the one that makes the fewest others pending. */
export function greedyOrder(region: Region, start: number, budget: Budget): Order | undefined {
  const { boxes, boxesByClue } = region;
  budget.work -= BOX_WORK * boxes.length;
  resetScratch(region);
  const pending = [start];
  const order = new Array<Box>(boxes.length);
  let length = 0;
  let width = 1;
  let cost = 0;
  started[start] = 1;
  while (pending.length > 0) {
    budget.work -= 10 * pending.length;
    if (pending.length > MAX_WIDTH || budget.work < 0) return undefined;
    const own = boxesByClue[pending.length > 1 ? leastGrowing(region, pending) : pending[0]];
    for (let i = 0; i < own.length; i++) {
      if (placed[own[i]]) continue;
      placed[own[i]] = 1;
      order[length++] = boxes[own[i]];
      width = Math.max(width, place(boxes[own[i]], pending));
      cost += pending.length < 30 ? 1 << pending.length : 2 ** pending.length;
    }
  }
  return { boxes: order, width, cost };
}

function resetScratch({ boxes, boxesByClue }: Region): void {
  const size = Math.max(boxes.length, boxesByClue.length);
  if (left.length < size) {
    left = new Int32Array(2 * size);
    started = new Uint8Array(2 * size);
    placed = new Uint8Array(2 * size);
  }
  for (let i = 0; i < size; i++) started[i] = placed[i] = 0;
  for (let clue = 0; clue < boxesByClue.length; clue++) left[clue] = boxesByClue[clue].length;
}

function leastGrowing({ boxes, boxesByClue }: Region, pending: readonly number[]): number {
  let chosen = pending[0];
  let fewest = Infinity;
  for (let i = 0; i < pending.length; i++) {
    const own = boxesByClue[pending[i]];
    let growth = 0;
    for (let j = 0; j < own.length; j++) {
      if (placed[own[j]]) continue;
      const { clues } = boxes[own[j]];
      for (let k = 0; k < clues.length; k++) growth += started[clues[k]] ? -1 / left[clues[k]] : 1;
    }
    if (growth < fewest) {
      fewest = growth;
      chosen = pending[i];
    }
  }
  return chosen;
}

/** Starts a box's clues, and drops those that it finishes. Returns how many were pending in between. */
function place({ clues }: Box, pending: number[]): number {
  for (let i = 0; i < clues.length; i++) {
    if (!started[clues[i]]) pending.push(clues[i]);
    started[clues[i]] = 1;
    left[clues[i]]--;
  }
  const most = pending.length;
  let kept = 0;
  for (let i = 0; i < most; i++) if (left[pending[i]] > 0) pending[kept++] = pending[i];
  while (pending.length > kept) pending.pop();
  return most;
}
