/** Days are in UTC, written YYYY-MM-DD, and months YYYY-MM. */

const DAY_MS = 86_400_000;

/** The calendar goes back no further. */
export const FIRST_DAY = '2026-01-01';

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** Whether a text is a day whose boards can be played by `today`. */
export function isPlayableDay(text: string, today: string): boolean {
  const isDate = /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
  return isDate && addDays(text, 0) === text && text >= FIRST_DAY && text <= today;
}

/** The nearest day that can be played. */
export function clampDay(day: string, today: string): string {
  return day > today ? today : day < FIRST_DAY ? FIRST_DAY : day;
}

export function msUntilNextDay(now = Date.now()): number {
  return DAY_MS - (now % DAY_MS);
}

/** The first day of the month that is some months after a day's. */
export function addMonths(day: string, months: number): string {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + months, 1);
  return date.toISOString().slice(0, 10);
}

/** The weeks of a day's month, Monday first. Days of other months are undefined. */
export function monthWeeks(day: string): (string | undefined)[][] {
  const first = addMonths(day, 0);
  const next = addMonths(day, 1);
  const weeks: (string | undefined)[][] = [];
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  for (let monday = addDays(first, -sinceMonday); monday < next; monday = addDays(monday, 7)) {
    const days = Array.from({ length: 7 }, (_, offset) => addDays(monday, offset));
    weeks.push(days.map((other) => (other >= first && other < next ? other : undefined)));
  }
  return weeks;
}
