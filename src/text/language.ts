import type { Problem } from '../core/error.ts';
import { type Cell, clamp, type Point } from '../core/grid.ts';

export const LANGUAGES = ['en', 'id'] as const;
export type Language = (typeof LANGUAGES)[number];

export type Bilingual<T> = Readonly<Record<Language, T>>;

/** Pairs English with Indonesian. A sentence that only one of them has fails the type check. */
export function bilingual<T>(en: T, id: NoInfer<T>): Bilingual<T> {
  return { en, id };
}

/** The first of a person's locales that Petak speaks. `in` is the old code for Indonesian. */
export function pickLanguage(locales: readonly string[]): Language {
  const known = locales.find((locale) => /^(en|id|in)(?![a-z])/i.test(locale));
  return known && !/^en/i.test(known) ? 'id' : 'en';
}

/** A sentence for every code of a union of problems. `explain` words a problem inside a problem. */
export type Phrases<P extends Problem> = {
  readonly [C in P['code']]: (
    problem: Extract<P, { code: C }>,
    explain: (cause: Problem) => string,
  ) => string;
};

/** A label and its value. */
export type Figure = readonly [label: string, value: string];

/** A sentence for every type of a union of events. */
export type EventPhrases<E extends { type: string }> = {
  readonly [T in E['type']]: (event: E & { type: T }) => string;
};

export function sayEvent<E extends { type: string }>(phrases: EventPhrases<E>, event: E): string {
  return phrases[event.type as E['type']](event);
}

export function at(cell: Cell | Point): string {
  return 'x' in cell ? `(${cell.x}, ${cell.y})` : `(${cell[0]}, ${cell[1]})`;
}

/** An English count with its noun. Indonesian nouns need no plural. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[], conjunction: string): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** Indonesian writes a decimal comma. `Intl` would do the same, at a cost to start-up. */
export function decimal(value: number, digits: number, language: Language): string {
  const text = value.toFixed(digits);
  return language === 'id' ? text.replace('.', ',') : text;
}

/** A chance as a percentage. Only a certainty is ever written as 0% or 100%. */
export function percent(chance: number, language: Language, digits = 1): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  const step = 10 ** -digits;
  if (chance * 100 < step) return `<${decimal(step, digits, language)}%`;
  if (chance * 100 > 100 - step) return `>${decimal(100 - step, digits, language)}%`;
  return `${decimal(chance * 100, digits, language)}%`;
}

/** An uncertain chance in whole per cent, for a cell. It is never rounded to a certainty. */
export function wholePercent(chance: number): number {
  return clamp(Math.round(chance * 100), 1, 99);
}

/** A rate, such as efficiency. Unlike a chance, it may round to 0% or 100%. */
export function rateLabel(rate: number): string {
  return `${Math.round(rate * 100)}%`;
}

export function secondsLabel(seconds: number, language: Language): string {
  return `${decimal(seconds, 2, language)} ${language === 'id' ? 'dtk' : 's'}`;
}

/** A clock's face: `0:07`, `12:34`, `1:02:03`. */
export function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number) => String(Math.floor(part) % 60).padStart(2, '0');
  const minutes =
    seconds < 3600 ? Math.floor(seconds / 60) : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}`;
  return `${minutes}:${two(seconds)}`;
}
