import {
  type Advice,
  type Drill,
  ENOUGH_GAMES,
  type Example,
  type LevelInsights,
} from '../../games/mines/insights/types.ts';
import { dateLabel } from '../history.ts';
import { type Language, percent } from '../language.ts';
import { fixed, fromTo, range, seconds } from './insights-numbers.ts';
import { adviceWords, changeWords } from './insights-phrases.ts';
import { insightsWords } from './insights-words.ts';
import { patternTitles, tierTitles } from './pattern-titles.ts';

/** What to say in place of advice. */
export function noAdviceNote({ games, enoughGames }: LevelInsights, language: Language): string {
  return enoughGames ? insightsWords[language].even : insightsWords[language].tooFew(ENOUGH_GAMES - games);
}

export function adviceParts(advice: Advice, level: LevelInsights, language: Language) {
  const words = insightsWords[language];
  const [title, about] = adviceWords[language][advice.topic];
  const { tier, pattern, trend, winsPer100Games: wins } = advice;
  const extraMs = level.reasoning.find((cost) => cost.tier === tier)?.extraMs;
  const details = [
    about,
    extraMs !== undefined && words.extraMove(`${Math.round(extraMs)} ms`),
    pattern && words.mostly(patternTitles[language][pattern]),
  ];
  const digits = wins !== undefined ? Number(wins < 10) : advice.secondsPerGame < 1 ? 2 : 1;
  const figure = (value: number) => fixed(value, digits, language);
  const time = (value: number) => seconds(value, digits, language);
  const within = range(advice.interval, figure, language);
  const boardCostsMore = advice.secondsPerBoard > 1.1 * advice.secondsPerGame;
  const worth =
    wins === undefined
      ? [
          words.worthSeconds(time(advice.secondsPerGame), within),
          ...(boardCostsMore ? [words.perBoard(time(advice.secondsPerBoard))] : []),
        ]
      : [words.worthWins(figure(wins), within)];
  const format = wins === undefined ? time : (share: number) => percent(share, language, 0);
  return {
    title,
    about: details.filter(Boolean).join(' '),
    worth: `${worth.join(', ')}.`,
    trend:
      trend &&
      `${words.adviceTrend(fromTo(trend, format), wins !== undefined)}: ${changeWords[language][trend.change]}`,
  };
}

export function adviceText(advice: Advice, level: LevelInsights, language: Language): string {
  const { title, about, worth } = adviceParts(advice, level, language);
  return `${title}. ${about} ${worth}`;
}

export function exampleLabel(example: Example, { winsPer100Games }: Advice, language: Language): string {
  const cost = winsPer100Games === undefined && `+${seconds(example.seconds, 1, language)}`;
  return [dateLabel(example).slice(0, 10), insightsWords[language].move(example.move), cost]
    .filter(Boolean)
    .join(', ');
}

export function drillLabel(drill: Drill, language: Language): string {
  const { drills } = insightsWords[language];
  if (drill.kind === 'storm') return drills.storm;
  if (drill.kind === 'tier') return drills.train(tierTitles[language][drill.name]);
  return drills[drill.kind === 'reading' ? 'read' : 'train'](patternTitles[language][drill.name]);
}
