import { type MineCounts, mineChance } from './path-counts.ts';

/** How the remaining mines are distributed over the regions and the interior (unknown cells that touch no clue). */
export interface MineDistribution {
  /** For each region, the chance that it holds its fewest mines plus k. Zero only if that is impossible. */
  readonly countChances: readonly (readonly number[])[];
  /** The chance of a mine in an interior cell. */
  readonly interiorChance: number;
  /** The logarithm of the number of layouts. */
  readonly logLayouts: number;
}

/** The least weight of anything possible, so that a product of two cannot underflow to 0 and look impossible. */
const FLOOR = 1e-150;
/** If the regions' mine total varies by no more than this, weights fit in floats without rescaling. */
const SMALL_SPAN = 24;

const countSpan = (counts: MineCounts): number => counts.ways.length - 1;

/** The work that `distributeMines` will take. */
export function distributionWork(regionCounts: readonly MineCounts[]): number {
  const span = regionCounts.reduce((sum, counts) => sum + countSpan(counts), 0);
  return 3 * span * (span + regionCounts.length);
}

/**
 * Weighs every way to distribute the mines, exactly, by convolving the regions' counts forward and then backward.
 * Undefined if there is no way. To keep floats in range, each mine is weighted by the same odds (exponential
 * tilting). The total is fixed, so the odds cancel out.
 */
export function distributeMines(
  regionCounts: readonly MineCounts[],
  interior: number,
  mines: number,
): MineDistribution | undefined {
  let spare = mines;
  let span = 0;
  for (const counts of regionCounts) {
    spare -= counts.fewest;
    span += countSpan(counts);
  }
  if (spare < 0 || spare > span + interior) return undefined;
  const logOdds = span > SMALL_SPAN ? fitLogOdds(regionCounts, interior, mines) : 0;
  const odds = Math.exp(logOdds);

  // after[m]: the weight of all that follows, when the regions so far took m spare mines.
  const low = Math.max(0, spare - interior);
  const high = Math.min(span, spare);
  let after = new Array<number>(span + 1).fill(0);
  const peak = Math.max(low, Math.min(high, spare - Math.floor((interior * odds) / (1 + odds))));
  after[peak] = 1;
  for (let m = peak; m < high; m++)
    after[m + 1] = Math.max((after[m] * (spare - m)) / (interior - spare + m + 1) / odds, FLOOR);
  for (let m = peak; m > low; m--)
    after[m - 1] = Math.max((after[m] * (interior - spare + m) * odds) / (spare - m + 1), FLOOR);
  let logLayouts = logChoose(interior, spare - peak) - peak * logOdds;

  const weights: number[][] = [];
  const before = [[1]];
  for (const counts of regionCounts) {
    const own = new Array<number>(countSpan(counts) + 1).fill(0);
    logLayouts += weigh(counts, logOdds, own);
    weights.push(own);
    before.push(convolve(before[before.length - 1], own));
  }
  let total = 0;
  let mined = 0;
  let clear = 0;
  for (let m = low; m <= high; m++) {
    const weight = before[regionCounts.length][m] * after[m];
    total += weight;
    mined += weight * (spare - m);
    clear += weight * (interior - spare + m);
  }
  if (total === 0) return undefined;

  for (let i = regionCounts.length - 1; i >= 0; i--) {
    const own = weights[i];
    const earlier = before[i];
    const next = new Array<number>(earlier.length).fill(0);
    for (let k = 0; k < own.length; k++) {
      let rest = 0;
      for (let m = 0; m < earlier.length; m++) {
        rest += earlier[m] * after[m + k];
        next[m] += own[k] * after[m + k];
      }
      own[k] = floored((own[k] * floored(rest)) / total);
    }
    for (let m = 0; m < next.length; m++) next[m] = floored(next[m]);
    after = next;
  }
  return {
    countChances: weights,
    interiorChance: mineChance(mined, clear),
    logLayouts: logLayouts + Math.log(total),
  };
}

/** A region's chances of each mine count if every mine has these odds, whatever the other regions hold. */
export function countChancesAt(counts: MineCounts, logOdds: number): number[] {
  const countChances = new Array<number>(counts.ways.length).fill(0);
  weigh(counts, logOdds, countChances);
  return countChances;
}

const floored = (weight: number): number => (weight > 0 && weight < FLOOR ? FLOOR : weight);

/** Fills `own` with the region's chances of each mine count at these odds, and returns the log of their scale. */
function weigh({ ways }: MineCounts, logOdds: number, own: number[]): number {
  let top = 0;
  if (logOdds !== 0) {
    top = -Infinity;
    for (let k = 0; k < own.length; k++) top = Math.max(top, Math.log(ways[k]) + k * logOdds);
  }
  let sum = 0;
  for (let k = 0; k < own.length; k++) {
    own[k] = logOdds === 0 ? ways[k] : Math.exp(Math.log(ways[k]) + k * logOdds - top);
    sum += own[k];
  }
  for (let k = 0; k < own.length; k++) own[k] = ways[k] > 0 ? Math.max(own[k] / sum, FLOOR) : 0;
  return top + Math.log(sum);
}

/** Finds by bisection the odds at which the expected number of mines equals `mines`. */
export function fitLogOdds(regionCounts: readonly MineCounts[], interior: number, mines: number): number {
  let low = -24;
  let high = 25;
  for (let iteration = 0; iteration < 16; iteration++) {
    const logOdds = (low + high) / 2;
    let expected = interior / (1 + Math.exp(-logOdds));
    for (const counts of regionCounts) {
      expected += counts.fewest;
      if (countSpan(counts) === 0) continue;
      const own = countChancesAt(counts, logOdds);
      for (let k = 1; k < own.length; k++) expected += k * own[k];
    }
    if (expected < mines) low = logOdds;
    else high = logOdds;
  }
  return (low + high) / 2;
}

function convolve(a: number[], b: readonly number[]): number[] {
  if (b.length === 1) return a;
  const sum = new Array<number>(a.length + b.length - 1).fill(0);
  for (let k = 0; k < b.length; k++) {
    for (let m = 0; m < a.length; m++) sum[m + k] += a[m] * b[k];
  }
  for (let m = 0; m < sum.length; m++) sum[m] = floored(sum[m]);
  return sum;
}

const logFactorials = [0];

function logChoose(n: number, k: number): number {
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1] + Math.log(i));
  return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}
