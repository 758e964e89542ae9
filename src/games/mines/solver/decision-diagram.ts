import type { Budget } from './budget.ts';
import { BIT_COUNT, type Knowledge } from './knowledge.ts';
import { chooseOrder, greedyOrder } from './order.ts';
import type { Box, Region } from './region.ts';

/**
 * Every layout of a region, as the paths through a layered graph (a multi-valued decision diagram). Layer i decides
 * how many mines box i holds. Partial layouts share a node if each pending clue still needs the same number of mines.
 * The first nodes are start nodes, and the last node is the end.
 */
export interface DecisionDiagram {
  readonly boxes: readonly Box[];
  readonly clues: readonly number[];
  readonly cells: number;
  readonly nodes: number;
  /** Three numbers per edge: from, to, and the mines in the box. */
  readonly edges: readonly number[];
  /** Where in `edges` each layer starts, and where the last one ends. */
  readonly layers: readonly number[];
}

/** A node's key packs the mines that each pending clue still needs, 4 bits per clue. */
const SLOTS_PER_WORD = 7;
const EDGE_WORK = 20;

/** Scratch space: the keys of this layer's nodes and the next one's, and a hash table of the latter. */
let keys = new Int32Array(1024);
let nextKeys = new Int32Array(1024);
let table = new Int32Array(1024);
/** The edges so far. A growing array would leave several times its size as garbage. */
let draft = new Int32Array(4096);
let drafted = 0;
/** For each clue of the region: its cells that are not decided yet, and its slot in a key. */
let room = new Int32Array(256);
let slots = new Int32Array(256);
/** For each clue of the box in hand: where its slot is, and its cells after this box. */
const words = new Int32Array(8);
const shifts = new Int32Array(8);
const rooms = new Int32Array(8);
/** For each word of a key: what the box's new clues add to it, and what each of its mines takes off. */
let added = new Int32Array(16);
let perMine = new Int32Array(16);

/**
 * Builds the diagram layer by layer (frontier-based search). Returns `clash` if no layout fits the region's clues.
 * With `freeFirstClue`, the first clue may show any number: paths from node n put n mines on its unknown cells.
 */
export function buildDiagram(
  knowledge: Knowledge,
  region: Region,
  budget: Budget,
  freeFirstClue = false,
): DecisionDiagram | 'clash' | 'over-budget' {
  const order = freeFirstClue ? greedyOrder(region, 0, budget) : chooseOrder(region, budget);
  if (!order) return 'over-budget';
  const { boxes, width } = order;
  const size = Math.ceil(width / SLOTS_PER_WORD);
  resetScratch(knowledge, region, size);
  const freeSlots: number[] = [];
  for (let slot = width - 1; slot >= 0; slot--) freeSlots.push(slot);
  const layers = [0];
  let cells = 0;
  let first = 0;
  let count = freeFirstClue ? room[0] + 1 : 1;
  if (freeFirstClue) slots[0] = freeSlots.pop() as number;
  if (keys.length < count * size) keys = new Int32Array(count * size);
  for (let word = 0; word < count * size; word++) keys[word] = word % size === 0 ? word / size : 0;

  for (let layer = 0; layer < boxes.length; layer++) {
    const box = boxes[layer];
    assignSlots(knowledge, region, box, freeSlots, size);
    budget.work -= count * (box.indices.length + 1) * (EDGE_WORK + size);
    if (budget.work < 0) return 'over-budget';
    const made = addLayer(box, first, count, size);
    if (made === 0) return 'clash';
    layers.push(drafted);
    cells += box.indices.length;
    first += count;
    count = made;
  }
  const edges = new Array<number>(drafted);
  for (let i = 0; i < drafted; i++) edges[i] = draft[i];
  return { boxes, clues: region.clues, cells, nodes: first + 1, edges, layers };
}

function resetScratch({ unknownAround }: Knowledge, { clues }: Region, size: number): void {
  drafted = 0;
  if (room.length < clues.length) {
    room = new Int32Array(2 * clues.length);
    slots = new Int32Array(2 * clues.length);
  }
  if (added.length < size) {
    added = new Int32Array(size);
    perMine = new Int32Array(size);
  }
  for (let clue = 0; clue < clues.length; clue++) {
    room[clue] = BIT_COUNT[unknownAround[clues[clue]]];
    slots[clue] = -1;
  }
}

/** Gives a slot to each clue that starts at this box, and frees those of the clues that end at it. */
function assignSlots(
  { need }: Knowledge,
  region: Region,
  { clues, indices }: Box,
  freeSlots: number[],
  size: number,
): void {
  for (let word = 0; word < size; word++) added[word] = perMine[word] = 0;
  for (let i = 0; i < clues.length; i++) {
    const clue = clues[i];
    const starts = slots[clue] < 0;
    if (starts) slots[clue] = freeSlots.pop() as number;
    words[i] = slots[clue] / SLOTS_PER_WORD;
    shifts[i] = (slots[clue] % SLOTS_PER_WORD) * 4;
    rooms[i] = room[clue] -= indices.length;
    perMine[words[i]] += 1 << shifts[i];
    if (starts) added[words[i]] += need[region.clues[clue]] << shifts[i];
  }
  for (let i = 0; i < clues.length; i++) if (rooms[i] === 0) freeSlots.push(slots[clues[i]]);
}

/** Adds the edges from the `count` nodes that begin at `first`. Returns how many nodes they lead to. */
function addLayer({ clues, indices }: Box, first: number, count: number, size: number): number {
  const most = count * (indices.length + 1);
  const bits = 33 - Math.clz32(most);
  const buckets = 1 << bits;
  if (table.length < buckets) table = new Int32Array(buckets);
  if (nextKeys.length < (most + 1) * size) nextKeys = new Int32Array(2 * most * size);
  if (draft.length < drafted + 3 * most) {
    const grown = new Int32Array(2 * (drafted + 3 * most));
    grown.set(draft);
    draft = grown;
  }
  for (let bucket = 0; bucket < buckets; bucket++) table[bucket] = -1;

  let made = 0;
  for (let node = 0; node < count; node++) {
    let low = 0;
    let high = indices.length;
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
      while (table[bucket] >= 0 && !sameKey(table[bucket], made, size)) bucket = (bucket + 1) & (buckets - 1);
      if (table[bucket] < 0) table[bucket] = made++;
      draft[drafted++] = first + node;
      draft[drafted++] = first + count + table[bucket];
      draft[drafted++] = mines;
    }
  }
  const spare = keys;
  keys = nextKeys;
  nextKeys = spare;
  return made;
}

function sameKey(a: number, b: number, size: number): boolean {
  for (let word = 0; word < size; word++) {
    if (nextKeys[a * size + word] !== nextKeys[b * size + word]) return false;
  }
  return true;
}
