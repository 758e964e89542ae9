import type { Budget } from './budget.ts';
import type { Box, Region } from './region.ts';

/** An order in which to decide a region's boxes. A clue is *open* from its first box to its last. */
interface Order {
  readonly boxes: readonly Box[];
  /** The most clues that are open at once. */
  readonly width: number;
  /** A rough guess at the number of states that counting will meet. */
  readonly cost: number;
}

/** With more open clues than this, counting is hopeless. */
const MAX_WIDTH = 70;
const MAX_TRIES = 60;
/** Its multiples spread the starts evenly. */
const GOLDEN_RATIO = 1.618034;
const BOX_WORK = 50;
/** Trying another order costs about this many states for each box. */
const TRY_COST = 60;

/** Counting is exponential in the open clues, so a costly order is worth further tries from other starts. */
export function orderOf(region: Region, budget: Budget): Order | undefined {
  const { clues, boxes } = region;
  // A region is found breadth first, so its last clue lies at a far end.
  let best = sweep(region, clues.length - 1, budget);
  const reserve = budget.work / 2;
  for (let tries = 1; tries < MAX_TRIES && budget.work > reserve; tries++) {
    if (best && best.cost < tries * TRY_COST * boxes.length) break;
    const order = sweep(region, Math.floor(((tries * GOLDEN_RATIO) % 1) * clues.length), budget);
    if (order && (!best || order.cost < best.cost)) best = order;
  }
  return best;
}

/** Closes one open clue after another, always the one that opens the fewest others. */
export function sweep({ boxes, boxesOf }: Region, start: number, budget: Budget): Order | undefined {
  budget.work -= BOX_WORK * boxes.length;
  const left = boxesOf.map((list) => list.length);
  const opened = left.map(() => false);
  const placed = boxes.map(() => false);
  const open = [start];
  const order: Box[] = [];
  let width = 1;
  let cost = 0;
  opened[start] = true;
  while (open.length > 0) {
    budget.work -= 10 * open.length;
    if (open.length > MAX_WIDTH || budget.work < 0) return undefined;
    let chosen = open[0];
    let fewest = Infinity;
    for (let i = 0; i < open.length && open.length > 1; i++) {
      let growth = 0;
      for (const box of boxesOf[open[i]]) {
        if (placed[box]) continue;
        for (const clue of boxes[box].clues) growth += opened[clue] ? -1 / left[clue] : 1;
      }
      if (growth < fewest) {
        fewest = growth;
        chosen = open[i];
      }
    }
    for (const box of boxesOf[chosen]) {
      if (placed[box]) continue;
      placed[box] = true;
      order.push(boxes[box]);
      for (const clue of boxes[box].clues) {
        if (!opened[clue]) open.push(clue);
        opened[clue] = true;
        left[clue]--;
      }
      width = Math.max(width, open.length);
      let kept = 0;
      for (const clue of open) if (left[clue] > 0) open[kept++] = clue;
      while (open.length > kept) open.pop();
      cost += kept < 30 ? 1 << kept : 2 ** kept;
    }
  }
  return { boxes: order, width, cost };
}
