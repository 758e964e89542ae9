import type { LeftOutReason } from '../../games/mines/insights/findings.ts';
import { type LevelInsights, TIME_PARTS, type Trend } from '../../games/mines/insights/types.ts';
import type { PatternName } from '../../games/mines/patterns/catalogue.ts';
import { type Figure, type Language, percent, rateLabel } from '../language.ts';
import { fixed, fromTo, range, seconds } from './insights-numbers.ts';
import { changeWords, leftOutWords, lossCauseWords, timePartWords } from './insights-phrases.ts';
import { hasIntervals, insightsWords } from './insights-words.ts';
import { patternTitles, tierTitles } from './pattern-titles.ts';

/** A line of a budget. `share` is the length of its bar, from 0 to 1. */
export interface BudgetRow {
  readonly title: string;
  readonly about: string;
  readonly value: string;
  readonly range: string;
  readonly share: number;
}

export interface ReasoningRow {
  readonly title: string;
  /** It is a part of the tier above. */
  readonly isPart: boolean;
  readonly pattern?: PatternName;
  /** Moves a game, the extra time, and its interval. */
  readonly figures: readonly string[];
}

export interface TrendRow {
  readonly title: string;
  readonly trend: Trend;
  readonly summary: string;
  format(value: number): string;
}

export function headlineFigures(level: LevelInsights, language: Language): Figure[] {
  const words = insightsWords[language];
  const { games, wins, meanSeconds, meanWinSeconds } = level;
  const figures: Figure[] = [
    [words.games, `${games}`],
    [words.won, `${wins} (${percent(wins / games, language, 0)})`],
    [words.meanGame, seconds(meanSeconds, 2, language)],
  ];
  if (meanWinSeconds !== undefined && wins < games)
    figures.push([words.meanWin, seconds(meanWinSeconds, 2, language)]);
  return figures;
}

/** The parts that took any time, the largest first. They are rounded so that what is shown adds up too. */
export function timeRows(
  { games, time, timeIntervals, meanSeconds }: LevelInsights,
  language: Language,
): BudgetRow[] {
  const parts = TIME_PARTS.map((part) => ({ part, hundredths: Math.floor(time[part] * 100) }));
  const spare =
    Math.round(Number(meanSeconds.toFixed(2)) * 100) - parts.reduce((sum, part) => sum + part.hundredths, 0);
  const byRemainder = parts.toSorted((a, b) => ((time[b.part] * 100) % 1) - ((time[a.part] * 100) % 1));
  for (const part of byRemainder.slice(0, Math.max(0, spare))) part.hundredths++;
  return parts
    .filter(({ hundredths }) => hundredths > 0)
    .sort((a, b) => b.hundredths - a.hundredths)
    .map(({ part, hundredths }) => {
      const [title, about] = timePartWords[language][part];
      const within = hasIntervals(games) && timeIntervals[part];
      return {
        title,
        about,
        value: seconds(hundredths / 100, 2, language),
        range: within ? range(within, (edge) => fixed(edge, 2, language), language) : '',
        share: time[part] / meanSeconds,
      };
    });
}

export function lossRows({ losses, games, wins }: LevelInsights, language: Language): BudgetRow[] {
  const share = (value: number) => percent(value, language, 0);
  return losses.map((loss) => {
    const [title, about] = lossCauseWords[language][loss.cause];
    const within =
      share(loss.share) + (hasIntervals(games) ? ` (${range(loss.interval, share, language)})` : '');
    return { title, about, value: `${loss.games}`, range: within, share: loss.games / (games - wins) };
  });
}

/** A cost whose interval is wider than this, and takes in 0, would only mislead. */
const WIDEST_INTERVAL_MS = 2000;

export function reasoningRows(
  { games, reasoning, guesses, patterns }: LevelInsights,
  language: Language,
): ReasoningRow[] {
  const whole = (ms: number) => fixed(ms, 0, language);
  const figures = ({ perGame, extraMs, interval }: LevelInsights['reasoning'][number]) => [
    fixed(perGame, perGame < 0.1 ? 2 : 1, language),
    ...(!hasIntervals(games) || interval[1] - interval[0] > Math.max(WIDEST_INTERVAL_MS, 2 * extraMs)
      ? ['?', insightsWords[language].tooRare]
      : [`${whole(extraMs)} ms`, range(interval, whole, language)]),
  ];
  return [...reasoning, ...(guesses ? [guesses] : [])].flatMap((cost) => {
    const parts = patterns.filter(({ tier }) => tier === cost.tier);
    const named = parts.filter(({ pattern }) => pattern);
    const shown = named.length > 0 ? [...named, ...parts.filter(({ pattern }) => !pattern)] : [];
    return [
      { title: tierTitles[language][cost.tier], isPart: false, figures: figures(cost) },
      ...shown.map((part) => ({
        title: part.pattern ? patternTitles[language][part.pattern] : insightsWords[language].rarer,
        isPart: true,
        pattern: part.pattern,
        figures: figures(part),
      })),
    ];
  });
}

export function trendRows({ trends }: LevelInsights, language: Language): TrendRow[] {
  const formats = {
    winSeconds: (value: number) => seconds(value, 1, language),
    speed: (value: number) => fixed(value, 2, language),
    winRate: rateLabel,
  };
  return (['winSeconds', 'speed', 'winRate'] as const).flatMap((name) => {
    const [trend, format] = [trends[name], formats[name]];
    if (!trend) return [];
    const summary = `${fromTo(trend, format)}: ${changeWords[language][trend.change]}`;
    return { title: insightsWords[language].trendNames[name], trend, summary, format };
  });
}

export function leftOutNote(
  counts: Readonly<Partial<Record<LeftOutReason | 'repeated', number>>>,
  language: Language,
): string | undefined {
  const labels: Readonly<Record<string, string>> = leftOutWords[language];
  const parts = Object.entries(counts).map(([reason, count]) => `${count} ${labels[reason]}`);
  return parts.length > 0 ? `${insightsWords[language].leftOut}: ${parts.join(', ')}.` : undefined;
}
