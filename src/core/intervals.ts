/** A 95% confidence interval. */
export type Interval = readonly [low: number, high: number];

/** Scores are whole numbers, so these sums are exact in whatever order the games finish. */
export interface Sums {
  count: number;
  total: number;
  squares: number;
}

const Z = 1.959964;

/** Wilson's interval for a rate. Unlike the plain normal one, it holds for few games and for rates near 0 or 1. */
export function rateInterval({ count, total }: Sums): Interval {
  if (count === 0) return [0, 1];
  const middle = (total + Z ** 2 / 2) / (count + Z ** 2);
  const half = (Z * Math.sqrt((total * (count - total)) / count + Z ** 2 / 4)) / (count + Z ** 2);
  return [total === 0 ? 0 : middle - half, total === count ? 1 : middle + half];
}

/** Agresti and Min's interval for the difference of two rates on the same games, from the sums of -1, 0 and 1. */
export function rateDifferenceInterval({ count, total, squares }: Sums): Interval {
  const games = count + 2;
  const half = (Z * Math.sqrt(squares + 1 - total ** 2 / games)) / games;
  return [Math.max(-1, total / games - half), Math.min(1, total / games + half)];
}

/** Student's interval for a mean. One game shows no spread, and gives an interval of no width. */
export function meanInterval(sums: Sums): Interval {
  const { count, total, squares } = sums;
  const mean = sampleMean(sums);
  if (count < 2) return [mean, mean];
  const variance = Math.max(0, squares - total * mean) / (count - 1);
  const half = studentT(count - 1) * Math.sqrt(variance / count);
  return [mean - half, mean + half];
}

export const sampleMean = ({ count, total }: Sums): number => (count === 0 ? 0 : total / count);

/** The 97.5% point. Past the table, its series in 1 / freedom is right to three digits. */
export function studentT(freedom: number): number {
  return (
    [12.706, 4.303, 3.182, 2.776].at(freedom - 1) ??
    Z + 2.3723 / freedom + 2.8225 / freedom ** 2 + 2.556 / freedom ** 3
  );
}
