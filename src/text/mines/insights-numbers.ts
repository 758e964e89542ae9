import type { Interval } from '../../core/intervals.ts';
import type { Trend } from '../../games/mines/insights/types.ts';
import { decimal, type Language } from '../language.ts';
import { insightsWords } from './insights-words.ts';

/** Never `-0`. */
export const fixed = (value: number, digits: number, language: Language) =>
  decimal(Number(value.toFixed(digits)) + 0, digits, language);

export const seconds = (value: number, digits: number, language: Language) =>
  `${fixed(value, digits, language)} ${insightsWords[language].unit}`;

export const range = (interval: Interval, format: (value: number) => string, language: Language) =>
  interval.map(format).join(` ${insightsWords[language].to} `);

export const fromTo = ({ earlier, later }: Trend, format: (value: number) => string) =>
  `${format(earlier)} → ${format(later)}`;
