import type { DailyEntry } from '../../app/daily/describe.ts';

export const CALENDAR_KEY = 'y';

/** The keys of a day's boards in order, and of its puzzle. Every menu uses the same. */
export const dailyKey = ({ board }: DailyEntry, index: number) => (board ? 'dfo'[index] : 'p');
