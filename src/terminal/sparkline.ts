import { trendScale } from '../records/trends.ts';

const LEVELS = '▁▂▃▅▆▇█';

export function sparkline(values: readonly number[]): string {
  const [low, high] = trendScale(values);
  return values
    .map((value) => LEVELS[Math.round(((value - low) / (high - low)) * (LEVELS.length - 1))])
    .join('');
}
