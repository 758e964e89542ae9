import type { Budget } from './budget.ts';
import type { DecisionDiagram } from './decision-diagram.ts';

/** The paths of a diagram, counted by how many mines they hold. */
export interface PathCounts extends DecisionDiagram {
  /** For each node, the fewest and the most mines on a path from it to the end. A dead end has most < 0. */
  readonly fewest: readonly number[];
  readonly most: readonly number[];
  /** `ways[origin[node] + k]` counts the ways to the end with k mines. Whole numbers, so never rounded to 0. */
  readonly origin: readonly number[];
  readonly ways: ArrayLike<number>;
}

/** A region's layouts, counted by how many mines they hold. */
export interface MineCounts {
  readonly fewest: number;
  /** `ways[k]` layouts hold `fewest + k` mines. */
  readonly ways: readonly number[];
}

/** The counts of the paths from one start node, with those paths. */
export interface RegionCounts extends MineCounts {
  readonly paths: PathCounts;
  readonly start: number;
}

/** `CHOOSE[n * 9 + k]`, for the up to 8 cells of a box. */
export const CHOOSE = new Float64Array(81);
for (let n = 0; n <= 8; n++) {
  for (let k = 0; k <= n; k++) CHOOSE[n * 9 + k] = k === 0 ? 1 : (CHOOSE[n * 9 + k - 1] * (n - k + 1)) / k;
}

/** With more layouts than this, floats could not hold both them and the weight of a single one. */
const MAX_WAYS = 1e280;
const LEAST_WEIGHT = 1e-300;
/** A short plain array is quicker to make than a typed one, but is copied when its numbers outgrow integers. */
const LONG = 100_000;

/**
 * Counts paths by dynamic programming, backward from the end node. Undefined if the budget runs out or counts
 * overflow.
 */
export function countPaths(diagram: DecisionDiagram, budget: Budget): PathCounts | undefined {
  const { boxes, clues, cells, nodes, edges, layers } = diagram;
  const fewest = new Array<number>(nodes).fill(1 << 29);
  const most = new Array<number>(nodes).fill(-1);
  fewest[nodes - 1] = most[nodes - 1] = 0;
  let work = 0;
  for (let edge = edges.length - 3; edge >= 0; edge -= 3) {
    const from = edges[edge];
    const to = edges[edge + 1];
    if (most[to] < 0) continue;
    fewest[from] = Math.min(fewest[from], fewest[to] + edges[edge + 2]);
    most[from] = Math.max(most[from], most[to] + edges[edge + 2]);
    work += most[to] - fewest[to] + 1;
  }
  if (3 * work > budget.work) return undefined;
  budget.work -= 3 * work;

  const origin = new Array<number>(nodes).fill(0);
  let length = 0;
  for (let node = 0; node < nodes; node++) {
    origin[node] = length - fewest[node];
    if (most[node] >= 0) length += most[node] - fewest[node] + 1;
  }
  const ways = length > LONG ? new Float64Array(length) : new Array<number>(length).fill(0);
  ways[length - 1] = 1;
  for (let layer = boxes.length - 1; layer >= 0; layer--) {
    const row = boxes[layer].indices.length * 9;
    for (let edge = layers[layer]; edge < layers[layer + 1]; edge += 3) {
      const to = edges[edge + 1];
      const choices = CHOOSE[row + edges[edge + 2]];
      const target = origin[edges[edge]] + edges[edge + 2];
      const source = origin[to];
      for (let k = fewest[to]; k <= most[to]; k++) ways[target + k] += choices * ways[source + k];
    }
  }
  for (let k = 0; k <= most[0] - fewest[0]; k++) if (ways[k] > MAX_WAYS) return undefined;
  return { boxes, clues, cells, nodes, edges, layers, fewest, most, origin, ways };
}

export function countsFromStart(paths: PathCounts, start: number): RegionCounts {
  const { fewest, most, origin, ways } = paths;
  const own: number[] = [];
  for (let mines = fewest[start]; mines <= most[start]; mines++) own.push(ways[origin[start] + mines]);
  return { paths, start, fewest: fewest[start], ways: own };
}

/** The weights of one layer's nodes and the next one's. Each is laid out like that layer's stretch of `ways`. */
let weights = new Float64Array(1024);
let nextWeights = new Float64Array(1024);

/** Where the nodes that a layer's edges lead to begin in `ways`. */
function targetsStart({ boxes, edges, layers, fewest, origin, ways }: PathCounts, layer: number): number {
  if (layer === boxes.length) return ways.length;
  const first = edges[layers[layer] + 1];
  return origin[first] + fewest[first];
}

function cleared(buffer: Float64Array<ArrayBuffer>, length: number): Float64Array<ArrayBuffer> {
  if (buffer.length < length) return new Float64Array(2 * length);
  for (let i = 0; i < length; i++) buffer[i] = 0;
  return buffer;
}

/**
 * The forward pass: writes the chance of a mine for each of the region's cells. `countChances[k]` is the chance that
 * the region holds its fewest mines plus k. A result is 0 or 1 only if every possible layout agrees.
 */
export function writeMineChances(
  counts: RegionCounts,
  countChances: readonly number[],
  chances: Float64Array,
): void {
  const { boxes, edges, layers, fewest, most, origin, ways } = counts.paths;
  let start = 0;
  let nextStart = targetsStart(counts.paths, 0);
  weights = cleared(weights, nextStart);
  for (let k = 0; k < countChances.length; k++) {
    if (countChances[k] > 0)
      weights[origin[counts.start] + counts.fewest + k] = Math.max(
        countChances[k] / counts.ways[k],
        LEAST_WEIGHT,
      );
  }
  for (let layer = 0; layer < boxes.length; layer++) {
    const { indices } = boxes[layer];
    const end = targetsStart(counts.paths, layer + 1);
    const from = weights;
    const next = cleared(nextWeights, end - nextStart);
    let mined = 0;
    let clear = 0;
    for (let edge = layers[layer]; edge < layers[layer + 1]; edge += 3) {
      const to = edges[edge + 1];
      const mines = edges[edge + 2];
      const choices = CHOOSE[indices.length * 9 + mines];
      const source = origin[edges[edge]] + mines - start;
      const target = origin[to];
      let flow = 0;
      for (let k = fewest[to]; k <= most[to]; k++) {
        const weight = choices * from[source + k];
        next[target + k - nextStart] += weight;
        flow += weight * ways[target + k];
      }
      mined += flow * mines;
      clear += flow * (indices.length - mines);
    }
    const chance = mineChance(mined, clear);
    for (const index of indices) chances[index] = chance;
    weights = next;
    nextWeights = from;
    start = nextStart;
    nextStart = end;
  }
}

/** `mined / (mined + clear)`, but never rounded to 0 or 1, which mean proved. */
export function mineChance(mined: number, clear: number): number {
  if (mined === 0) return 0;
  if (clear === 0) return 1;
  return Math.min(Math.max(mined / (mined + clear), LEAST_WEIGHT), 1 - Number.EPSILON);
}
