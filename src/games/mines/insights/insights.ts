import type { Interval } from '../../../core/intervals.ts';
import type { PatternTier } from '../patterns/catalogue.ts';
import { type Estimate, interval, mean, sum } from './estimate.ts';
import { CAUSES } from './features.ts';
import { lossAdvice, lossBudget, MOST_EXAMPLES, makeExample } from './losses.ts';
import { type Checkpoint, TimeModel } from './time-model.ts';
import { findTrend } from './trend.ts';
import {
  type Advice,
  type Drill,
  ENOUGH_GAMES,
  type ExaminedGame,
  type FittedPart,
  type LevelInsights,
  type PatternCost,
  type ReasoningCost,
  TIME_PARTS,
  type TimePart,
} from './types.ts';

export { checkFindings, FINDINGS_VERSION } from './findings.ts';

/** The game that has insights. */
export const GAME = 'mines';

const MOST_ADVICE = 3;
/** Seven topics are tested at once, so each must exceed 0 by this many 95% margins of error. */
const MIN_MARGINS = 1.5;
/** Advice is worth at least this share of a game's time, or this many wins in 100 games. */
const MIN_SHARE = 0.0025;
const MIN_WINS = 1;
/** A topic must have come up in this many games. */
const MIN_GAMES = 5;
/** Examples come from the latest games that have any, since those are how the player plays now. */
const EXAMPLE_GAMES = 30;

const HARDER_TIERS = ['two-numbers', 'numbers', 'mine-count'] as const;
const FITTED_PARTS = TIME_PARTS.filter((part) => part !== 'one-number' && part !== 'breaks');
const TOPICS = FITTED_PARTS.filter((part) => part !== 'returns');

/** The insights of each level, the most played first. `games` are oldest first. */
export async function findInsights(
  games: readonly ExaminedGame[],
  checkpoint?: Checkpoint,
): Promise<LevelInsights[]> {
  const insights: LevelInsights[] = [];
  for (const level of new Set(games.map((game) => game.level))) {
    const played = games.filter((game) => game.level === level);
    insights.push(levelInsights(played, await TimeModel.fit(played, checkpoint)));
  }
  return insights.sort((a, b) => b.games - a.games);
}

function levelInsights(games: readonly ExaminedGame[], model: TimeModel): LevelInsights {
  const seconds = games.map((game) => game.seconds);
  const winSeconds = games.filter(({ loss }) => !loss).map((game) => game.seconds);
  const meanSeconds = mean(seconds);
  const enoughGames = games.length >= ENOUGH_GAMES;
  const patterns = patternCosts(model, games.length);
  const tierCost = (tier: PatternTier) => reasoningCost(model, tier, partCauses(model, tier), games.length);
  const advice = enoughGames ? [...timeAdvice(games, model, patterns), ...lossAdvice(games)] : [];
  const hasLosses = winSeconds.length < games.length;
  return {
    level: games[0].level,
    games: games.length,
    wins: winSeconds.length,
    enoughGames,
    meanSeconds,
    meanWinSeconds: winSeconds.length > 0 ? mean(winSeconds) : undefined,
    ...timeBudget(games, model, meanSeconds),
    reasoning: HARDER_TIERS.flatMap((tier) => tierCost(tier) ?? []),
    guesses: tierCost('guessing'),
    patterns,
    losses: lossBudget(games),
    advice: advice
      .filter(({ secondsPerGame, winsPer100Games }) =>
        winsPer100Games === undefined
          ? secondsPerGame >= MIN_SHARE * meanSeconds
          : winsPer100Games >= MIN_WINS,
      )
      .sort((a, b) => b.secondsPerGame - a.secondsPerGame)
      .slice(0, MOST_ADVICE),
    trends: {
      winSeconds: findTrend('lower', winSeconds),
      speed: findTrend(
        'higher',
        games.map(({ solvedBbbv }) => solvedBbbv),
        seconds,
      ),
      winRate: hasLosses
        ? findTrend(
            'higher',
            games.map(({ loss }) => Number(!loss)),
          )
        : undefined,
    },
  };
}

function partCauses(model: TimeModel, part: FittedPart | PatternTier): number[] {
  if (part === 'travel') return [CAUSES.travel, CAUSES.detours];
  if (part === 'returns') return [CAUSES.returns];
  if (part === 'unused-flags') return [CAUSES.unusedFlags];
  if (part === 'wasted-clicks') return [CAUSES.wastedClicks];
  return model.kinds.filter(({ tier }) => tier === part).map(({ cause }) => cause);
}

/** No part is negative, and `one-number` takes what the others leave, so the sum is exact. */
function timeBudget(
  games: readonly ExaminedGame[],
  model: TimeModel,
  meanSeconds: number,
): Pick<LevelInsights, 'time' | 'timeIntervals'> {
  const time = Object.fromEntries(TIME_PARTS.map((part) => [part, 0])) as Record<TimePart, number>;
  const timeIntervals: Partial<Record<TimePart, Interval>> = {};
  const startSeconds = games.map(({ gaps, start }) => sum(gaps.slice(0, start)) / 1000);
  time.breaks = mean(model.breaks);
  for (const part of FITTED_PARTS) {
    const estimate = model.seconds(partCauses(model, part), part === 'guessing' ? startSeconds : undefined);
    time[part] = Math.max(0, estimate.value);
    timeIntervals[part] = secondsInterval(estimate, meanSeconds);
  }
  // A fit of a handful of moves can claim more than there is.
  const claimed = sum(Object.values(time));
  if (claimed > meanSeconds) for (const part of TIME_PARTS) time[part] *= meanSeconds / claimed;
  else time['one-number'] = meanSeconds - claimed;
  return { time, timeIntervals };
}

function secondsInterval(estimate: Estimate, most: number): Interval {
  const [low, high] = interval(estimate).map((edge) => Math.min(most, Math.max(0, edge)));
  return [low, high];
}

function reasoningCost(
  model: TimeModel,
  tier: PatternTier,
  causes: readonly number[],
  games: number,
): ReasoningCost | undefined {
  const count = model.count(causes);
  if (count === 0) return undefined;
  const extra = model.extraMs(causes);
  return { tier, perGame: count / games, extraMs: extra.value, interval: interval(extra) };
}

function patternCosts(model: TimeModel, games: number): PatternCost[] {
  return model.kinds
    .flatMap(({ tier, pattern, cause }) => {
      const cost = tier === 'guessing' ? undefined : reasoningCost(model, tier, [cause], games);
      return cost ? { ...cost, pattern, secondsPerGame: (cost.perGame * cost.extraMs) / 1000 } : [];
    })
    .sort((a, b) => b.secondsPerGame - a.secondsPerGame);
}

function timeAdvice(
  games: readonly ExaminedGame[],
  model: TimeModel,
  patterns: readonly PatternCost[],
): Advice[] {
  const progress = games.map((game) => game.progress);
  return TOPICS.flatMap((topic) => {
    // Most travel cannot be avoided. Advice concerns only what a better route would save.
    const causes = topic === 'travel' ? [CAUSES.detours, CAUSES.returns] : partCauses(model, topic);
    const worth = model.seconds(causes);
    const tier = HARDER_TIERS.find((harder) => harder === topic);
    // That such moves come up is certain, so for reasoning the only doubt is whether they are slow.
    const evidence = tier || topic === 'guessing' ? model.extraMs(causes) : worth;
    if (model.gamesWith(causes) < MIN_GAMES || evidence.value <= MIN_MARGINS * evidence.margin) return [];
    const pattern = tier && costliestPattern(patterns, tier, worth.value);
    const shown = pattern
      ? model.kinds.filter((kind) => kind.tier === tier && kind.pattern === pattern).map(({ cause }) => cause)
      : causes;
    const drill: Drill = pattern
      ? { kind: 'pattern', name: pattern }
      : tier
        ? { kind: 'tier', name: tier }
        : topic === 'guessing'
          ? { kind: 'reading', name: '50-50' }
          : { kind: 'storm' };
    return {
      topic,
      tier,
      pattern,
      secondsPerGame: worth.value,
      secondsPerBoard: worth.value / (mean(progress) || 1),
      interval: secondsInterval(worth, Infinity),
      examples: findExamples(games, model, shown),
      drill,
      trend: findTrend('lower', worth.byGame, progress),
    };
  });
}

/** A pattern is named only if it is surely slow, and surely most of its tier's cost. Otherwise the whole tier is to train. */
function costliestPattern(patterns: readonly PatternCost[], tier: PatternTier, tierSeconds: number) {
  const first = patterns.find((cost) => cost.tier === tier);
  return first && (first.perGame * first.interval[0]) / 1000 > tierSeconds / 2 ? first.pattern : undefined;
}

function findExamples(games: readonly ExaminedGame[], model: TimeModel, causes: readonly number[]) {
  const examples = [];
  for (let at = games.length - 1; at >= 0 && examples.length < EXAMPLE_GAMES; at--) {
    const move = model.costliestMove(games[at], causes);
    if (move) examples.push(makeExample(games[at], move.action, move.ms / 1000));
  }
  return examples.sort((a, b) => b.seconds - a.seconds).slice(0, MOST_EXAMPLES);
}
