import { chanceOf, type Tally } from './tally.ts';

/** How the mines that are left divide among the regions and the *interior*, the cells that touch no clue. */
export interface Division {
  /** For each region, the chance that it holds its fewest mines plus k. Zero only where that cannot be. */
  readonly shares: readonly (readonly number[])[];
  /** The chance of a mine in an interior cell. */
  readonly interior: number;
  /** The logarithm of the number of layouts. */
  readonly logLayouts: number;
}

/** Possible things weigh at least this, so that no product of two underflows and passes for impossible. */
const FLOOR = 1e-150;
/** With this few mines in doubt, weights fit in floats at any odds. */
const SMALL_SPAN = 24;

const spanOf = (tally: Tally): number => tally.ways.length - 1;

/** What `divide` will cost. */
export function divisionWork(tallies: readonly Tally[]): number {
  const span = tallies.reduce((sum, tally) => sum + spanOf(tally), 0);
  return 3 * span * (span + tallies.length);
}

/**
 * Weighs every way to divide the mines, exactly. Undefined if there is none. Each mine is given the same odds
 * everywhere: that cancels out, as their total is fixed, but it brings the weights that matter near 1.
 */
export function divide(tallies: readonly Tally[], interior: number, mines: number): Division | undefined {
  let spare = mines;
  let span = 0;
  for (const tally of tallies) {
    spare -= tally.fewest;
    span += spanOf(tally);
  }
  if (spare < 0 || spare > span + interior) return undefined;
  const logOdds = span > SMALL_SPAN ? fitLogOdds(tallies, interior, mines) : 0;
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
  for (const tally of tallies) {
    const own = new Array<number>(spanOf(tally) + 1).fill(0);
    logLayouts += weigh(tally, logOdds, own);
    weights.push(own);
    before.push(convolve(before[before.length - 1], own));
  }
  let total = 0;
  let mined = 0;
  let clear = 0;
  for (let m = low; m <= high; m++) {
    const weight = before[tallies.length][m] * after[m];
    total += weight;
    mined += weight * (spare - m);
    clear += weight * (interior - spare + m);
  }
  if (total === 0) return undefined;

  for (let i = tallies.length - 1; i >= 0; i--) {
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
  return { shares: weights, interior: chanceOf(mined, clear), logLayouts: logLayouts + Math.log(total) };
}

/** A region's chances of each mine count if every mine has these odds, whatever the other regions hold. */
export function sharesAt(tally: Tally, logOdds: number): number[] {
  const shares = new Array<number>(tally.ways.length).fill(0);
  weigh(tally, logOdds, shares);
  return shares;
}

const floored = (weight: number): number => (weight > 0 && weight < FLOOR ? FLOOR : weight);

/** Fills `own` with the region's chances of each mine count at these odds, and returns the log of their scale. */
function weigh({ ways }: Tally, logOdds: number, own: number[]): number {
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

/** The odds at which the expected number of mines is the true one. */
export function fitLogOdds(tallies: readonly Tally[], interior: number, mines: number): number {
  let low = -24;
  let high = 25;
  for (let step = 0; step < 16; step++) {
    const logOdds = (low + high) / 2;
    let expected = interior / (1 + Math.exp(-logOdds));
    for (const tally of tallies) {
      expected += tally.fewest;
      if (spanOf(tally) === 0) continue;
      const own = sharesAt(tally, logOdds);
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
