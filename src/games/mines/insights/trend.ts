import { margin, mean, meanVariance, sum } from './estimate.ts';
import { ENOUGH_GAMES, type Trend } from './types.ts';

const MOST_RUNS = 12;

/** The trend of the sum of `values` over the sum of `weights`, both by game and oldest first. */
export function findTrend(
  better: 'lower' | 'higher',
  values: readonly number[],
  weights: readonly number[] = values.map(() => 1),
): Trend | undefined {
  const count = values.length;
  if (count < 2 * ENOUGH_GAMES) return undefined;
  const run = (from: number, to: number) => {
    const [part, partWeights] = [values.slice(from, to), weights.slice(from, to)];
    const ratio = sum(part) / sum(partWeights);
    const errors = part.map((value, at) => value - ratio * partWeights[at]);
    return { ratio, variance: meanVariance(errors) / mean(partWeights) ** 2 };
  };
  const [earlier, later] = [run(0, count >> 1), run(count >> 1, count)];
  const rise = later.ratio - earlier.ratio;
  if (!Number.isFinite(rise)) return undefined;
  // The second term keeps rounding error from counting as a change where nothing varies.
  const isClear = Math.abs(rise) > margin(earlier.variance + later.variance, count >> 1) + 1e-9;
  const runs = Math.min(MOST_RUNS, Math.floor(count / ENOUGH_GAMES));
  const edge = (at: number) => Math.floor((at * count) / runs);
  return {
    values: Array.from({ length: runs }, (_, at) => Math.max(0, run(edge(at), edge(at + 1)).ratio)).filter(
      Number.isFinite,
    ),
    earlier: Math.max(0, earlier.ratio),
    later: Math.max(0, later.ratio),
    change: !isClear ? 'unclear' : rise < 0 === (better === 'lower') ? 'better' : 'worse',
  };
}
