import type { Budget } from './budget.ts';
import { BIT_COUNT, type Knowledge } from './knowledge.ts';
import { orderOf, sweep } from './order.ts';
import type { Box, Region } from './region.ts';

/**
 * Every layout of a region, as the paths through a layered graph. Layer i decides how many mines box i holds.
 * Partial layouts that leave the open clues lacking the same numbers meet in one node. The first nodes are
 * starts, and the last node is the end.
 */
export interface Diagram {
  readonly boxes: readonly Box[];
  readonly clues: readonly number[];
  readonly cells: number;
  readonly nodes: number;
  /** Three numbers an edge: from, to, and the mines in the box. */
  readonly edges: readonly number[];
  /** Where in `edges` each layer starts, and where the last one ends. */
  readonly layers: readonly number[];
}

/** A node's key holds what each open clue lacks, in 4 bits. */
const SLOTS_PER_WORD = 7;
const EDGE_WORK = 20;

let keys = new Int32Array(1024);
let nextKeys = new Int32Array(1024);
let table = new Int32Array(1024);
const words = new Int32Array(8);
const shifts = new Int32Array(8);
const rooms = new Int32Array(8);

/**
 * `clash` if no layout fits the region's clues, `over-budget` if the work ran out. With `probing`, the number of
 * the region's first clue is left open: paths from node n are the layouts with n mines in its unknown cells.
 */
export function diagramOf(
  knowledge: Knowledge,
  region: Region,
  budget: Budget,
  probing = false,
): Diagram | 'clash' | 'over-budget' {
  const order = probing ? sweep(region, 0, budget) : orderOf(region, budget);
  if (!order) return 'over-budget';
  const { boxes, width } = order;
  const size = Math.ceil(width / SLOTS_PER_WORD);
  const room = region.clues.map((clue) => BIT_COUNT[knowledge.unknownAround[clue]]);
  const slotOf = room.map(() => -1);
  const freeSlots: number[] = [];
  for (let slot = width - 1; slot >= 0; slot--) freeSlots.push(slot);
  const added = new Array<number>(size).fill(0);
  const perMine = new Array<number>(size).fill(0);
  const edges: number[] = [];
  const layers = [0];
  let cells = 0;
  let first = 0;
  let count = probing ? room[0] + 1 : 1;
  if (probing) slotOf[0] = freeSlots.pop() as number;
  if (keys.length < count * size) keys = new Int32Array(count * size);
  for (let word = 0; word < count * size; word++) keys[word] = word % size === 0 ? word / size : 0;

  for (const { clues, spots } of boxes) {
    for (let word = 0; word < size; word++) added[word] = perMine[word] = 0;
    for (let i = 0; i < clues.length; i++) {
      const clue = clues[i];
      const opens = slotOf[clue] < 0;
      if (opens) slotOf[clue] = freeSlots.pop() as number;
      words[i] = slotOf[clue] / SLOTS_PER_WORD;
      shifts[i] = (slotOf[clue] % SLOTS_PER_WORD) * 4;
      rooms[i] = room[clue] -= spots.length;
      perMine[words[i]] += 1 << shifts[i];
      if (opens) added[words[i]] += knowledge.need[region.clues[clue]] << shifts[i];
    }
    for (const clue of clues) if (room[clue] === 0) freeSlots.push(slotOf[clue]);

    const most = count * (spots.length + 1);
    budget.work -= most * (EDGE_WORK + size);
    if (budget.work < 0) return 'over-budget';
    const bits = 33 - Math.clz32(most);
    const buckets = 1 << bits;
    if (table.length < buckets) table = new Int32Array(buckets);
    if (nextKeys.length < (most + 1) * size) nextKeys = new Int32Array(2 * most * size);
    for (let bucket = 0; bucket < buckets; bucket++) table[bucket] = -1;

    let made = 0;
    for (let node = 0; node < count; node++) {
      let low = 0;
      let high = spots.length;
      for (let i = 0; i < clues.length; i++) {
        const lacking = ((keys[node * size + words[i]] + added[words[i]]) >> shifts[i]) & 15;
        if (lacking < high) high = lacking;
        if (lacking - rooms[i] > low) low = lacking - rooms[i];
      }
      for (let mines = low; mines <= high; mines++) {
        let hash = 0;
        for (let word = 0; word < size; word++) {
          const key = keys[node * size + word] + added[word] - mines * perMine[word];
          nextKeys[made * size + word] = key;
          hash = Math.imul(hash ^ (hash >>> 15) ^ key, 0x9e3779b1);
        }
        let bucket = hash >>> (32 - bits);
        while (table[bucket] >= 0 && !sameKey(table[bucket], made, size))
          bucket = (bucket + 1) & (buckets - 1);
        if (table[bucket] < 0) table[bucket] = made++;
        edges.push(first + node, first + count + table[bucket], mines);
      }
    }
    if (made === 0) return 'clash';
    layers.push(edges.length);
    cells += spots.length;
    first += count;
    count = made;
    const spare = keys;
    keys = nextKeys;
    nextKeys = spare;
  }
  return { boxes, clues: region.clues, cells, nodes: first + 1, edges, layers };
}

function sameKey(a: number, b: number, size: number): boolean {
  for (let word = 0; word < size; word++) {
    if (nextKeys[a * size + word] !== nextKeys[b * size + word]) return false;
  }
  return true;
}
