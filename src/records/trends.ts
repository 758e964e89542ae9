import { gameByName } from '../games/list.ts';
import type { LevelStatistics } from './statistics.ts';
import { oldestFirst, type Summary } from './summary.ts';

/** A win rate is taken over this many games up to each one. */
export const RATE_GAMES = 20;

/** A figure game by game, oldest first: the points, the seconds of each unassisted win, or the win rate in percent. */
export interface Trend {
  readonly kind: 'points' | 'seconds' | 'winRate';
  readonly values: readonly number[];
}

/** How one level's figures have changed. `games` are those that the statistics were made from. */
export function levelTrends(row: LevelStatistics, games: readonly Summary[]): Trend[] {
  const ended = games
    .filter(
      ({ game, level, outcome }) => game === row.game && level === row.level && outcome !== 'unfinished',
    )
    .sort(oldestFirst);
  const isWon = ({ outcome }: Summary) => outcome === 'won';
  const winRate = (_: Summary, index: number) => {
    const recent = ended.slice(Math.max(0, index + 1 - RATE_GAMES), index + 1);
    return (100 * recent.filter(isWon).length) / recent.length;
  };
  const trends: Trend[] =
    row.meanPoints === undefined
      ? [
          {
            kind: 'seconds',
            values: ended.filter((game) => isWon(game) && !game.assisted).map(({ seconds }) => seconds),
          },
          { kind: 'winRate', values: ended.map(winRate) },
        ]
      : [{ kind: 'points', values: ended.map(({ score }) => gameByName(row.game).points(score) ?? 0) }];
  return trends.filter(({ values }) => values.length > 1);
}

/** The means of at most `count` equal stretches. */
export function stretchMeans(values: readonly number[], count: number): number[] {
  const parts = Math.min(count, values.length);
  const edge = (part: number) => Math.round((part * values.length) / parts);
  return Array.from({ length: parts }, (_, part) => {
    const stretch = values.slice(edge(part), edge(part + 1));
    return stretch.reduce((sum, value) => sum + value) / stretch.length;
  });
}

/** The ends of a graph's scale. It spans at least a quarter of the highest value, so that a flat trend looks flat. */
export function trendScale(values: readonly number[]): [low: number, high: number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const margin = Math.max(0, high / 4 - (high - low)) / 2;
  return [low - margin, high + margin || 1];
}
