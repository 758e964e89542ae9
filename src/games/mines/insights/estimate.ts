import { type Interval, studentT } from '../../../core/intervals.ts';

/** A mean over games. Moves of one game are correlated, so every interval treats a game as one sample. */
export interface Estimate {
  readonly value: number;
  /** Half the width of the 95% interval. */
  readonly margin: number;
  /** One figure for each game, whose mean is `value` and whose spread is its uncertainty (jackknife pseudo-values). */
  readonly byGame: readonly number[];
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

/** The variance of the mean of these values. */
export function meanVariance(values: readonly number[]): number {
  const middle = mean(values);
  return mean(values.map((value) => (value - middle) ** 2)) / Math.max(1, values.length - 1);
}

/** The 95% margin of something that was seen in this many games. */
export function margin(variance: number, games: number): number {
  return studentT(Math.max(1, games - 1)) * Math.sqrt(variance);
}

export function interval({ value, margin }: Omit<Estimate, 'byGame'>): Interval {
  return [value - margin, value + margin];
}
