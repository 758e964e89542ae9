import { type Interval, rateInterval } from '../../../core/intervals.ts';
import { mean, sum } from './estimate.ts';
import { LOSS_CAUSES, type LossCause } from './findings.ts';
import { findTrend } from './trend.ts';
import type { Advice, Drill, ExaminedGame, Example, LossShare, LossTopic } from './types.ts';

const TOPICS: readonly LossTopic[] = ['wrong-flag', 'blunder', 'needless-guess', 'risky-guess'];
/** Fewer losses of one kind may be accidents. */
const MIN_LOSSES = 3;
export const MOST_EXAMPLES = 3;

const lostBy = (games: readonly ExaminedGame[], cause: LossCause) =>
  games.filter(({ loss }) => loss?.cause === cause);

const shareInterval = (total: number, count: number) => rateInterval({ count, total, squares: total });

/** What ended the lost games, the most common first. */
export function lossBudget(games: readonly ExaminedGame[]): LossShare[] {
  return LOSS_CAUSES.map((cause) => {
    const lost = lostBy(games, cause).length;
    return { cause, games: lost, share: lost / games.length, interval: shareInterval(lost, games.length) };
  })
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.games - a.games);
}

/** Advice for each avoidable cause that has become a habit. `games` are oldest first. */
export function lossAdvice(games: readonly ExaminedGame[]): Advice[] {
  return TOPICS.flatMap((topic) => {
    const lost = lostBy(games, topic);
    if (lost.length < MIN_LOSSES) return [];
    const chances = winChances(games, topic);
    const chance = mean([...chances.values()]);
    const seconds = sum(lost.map((game) => game.seconds * (chances.get(game) ?? 0)));
    const [low, high] = shareInterval(lost.length, games.length);
    return {
      topic,
      secondsPerGame: seconds / games.length,
      secondsPerBoard: seconds / (sum(games.map(({ progress }) => progress)) || 1),
      winsPer100Games: (100 * chance * lost.length) / games.length,
      interval: [100 * chance * low, 100 * chance * high] satisfies Interval,
      examples: lost
        .slice(-MOST_EXAMPLES)
        .reverse()
        .map((game) => makeExample(game, game.verbs.length - 1, game.seconds)),
      drill: chooseDrill(topic, lost),
      trend: findTrend(
        'lower',
        games.map(({ loss }) => Number(loss?.cause === topic)),
      ),
    };
  });
}

export function makeExample(game: ExaminedGame, action: number, seconds: number): Example {
  const { id, date, wallClock, file, part } = game;
  return { id, date, wallClock, file, part, move: action + 1, seconds };
}

/**
 * For each game lost by this cause, the chance that it would have survived every other cause from there on. It is the
 * Kaplan-Meier estimate over the share of the board solved, from the player's own games that came further.
 */
function winChances(games: readonly ExaminedGame[], cause: LossCause): Map<ExaminedGame, number> {
  const furthestFirst = games.toSorted(
    (a, b) => b.progress - a.progress || Number(a.loss !== undefined) - Number(b.loss !== undefined),
  );
  const chances = new Map<ExaminedGame, number>();
  let survival = 1;
  for (const [further, game] of furthestFirst.entries()) {
    if (game.loss?.cause === cause) chances.set(game, survival);
    else if (game.loss) survival *= further / (further + 1);
  }
  return chances;
}

function chooseDrill(topic: LossTopic, lost: readonly ExaminedGame[]): Drill {
  if (topic === 'risky-guess') return { kind: 'reading', name: 'best-guess' };
  if (topic === 'wrong-flag') return { kind: 'pattern', name: 'all-mines' };
  const pattern = commonest(lost.map(({ loss }) => loss?.pattern));
  if (pattern && 2 * pattern.count > lost.length) return { kind: 'pattern', name: pattern.value };
  return { kind: 'tier', name: commonest(lost.map(({ loss }) => loss?.tier))?.value ?? 'one-number' };
}

function commonest<T>(values: readonly (T | undefined)[]): { value: T; count: number } | undefined {
  const counts = new Map<T, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].map(([value, count]) => ({ value, count })).sort((a, b) => b.count - a.count)[0];
}
