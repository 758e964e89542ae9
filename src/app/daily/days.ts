import type { NewGameRequest } from '../../core/game.ts';
import { dailyGames } from '../../games/dailies.ts';
import { type GameName, gameByName } from '../../games/list.ts';
import type { Attempt } from '../../records/attempt.ts';
import type { RecordHeader } from '../../records/record.ts';
import { oldestFirst, recordLevel, type Summary } from '../../records/summary.ts';
import { addDays } from './calendar.ts';

/** One game's board of a day, and how it went. */
export interface DailyBoard {
  readonly game: GameName;
  readonly day: string;
  readonly level: string;
  /** Starts it, or goes on with the game under way. Absent where the player chose another level than is offered. */
  readonly request?: NewGameRequest;
  /** The player's games on it, oldest first. The first one counts. */
  readonly goes: readonly Summary[];
}

/** The day whose daily board a game was played on. A race on that board, or a link to it, is not the daily. */
export function dailyDay({
  level,
  seed,
  imported,
}: Pick<Summary, 'level' | 'seed' | 'imported'>): string | undefined {
  return imported || !/(^| )daily$/.test(level) ? undefined : /^daily-(\d{4}-\d\d-\d\d)$/.exec(seed)?.[1];
}

/** The same for a record. */
export function recordDay(header: RecordHeader): string | undefined {
  return dailyDay({ level: recordLevel(header), seed: header.seed, imported: header.source !== undefined });
}

/** A board for each game that has a daily. A level that was played stands in for an offered one that was not. */
export function dailyBoards(day: string, history: readonly Summary[], small = false): DailyBoard[] {
  const played = history.filter((summary) => dailyDay(summary) === day).sort(oldestFirst);
  const offers = [...dailyGames(day, small), ...dailyGames(day, !small)].map((offer) => ({
    ...offer,
    level: gameByName(offer.game).level(offer.request.settings),
  }));
  return offers.slice(0, offers.length / 2).map(({ game, level: offered }) => {
    const own = played.filter((summary) => summary.game === game);
    const level = own.some((summary) => summary.level === offered) ? offered : (own.at(0)?.level ?? offered);
    const request = offers.find((offer) => offer.game === game && offer.level === level)?.request;
    return { game, day, level, request, goes: own.filter((summary) => summary.level === level) };
  });
}

/** Whether a day's board or puzzle was played to an end on the day itself, or only `later`. */
export type DayMark = 'on-time' | 'later';

export function markDays(history: readonly Summary[], attempts: readonly Attempt[]): Map<string, DayMark> {
  const marks = new Map<string, DayMark>();
  function mark(day: string | undefined, date: string): void {
    if (day && marks.get(day) !== 'on-time') marks.set(day, date.startsWith(day) ? 'on-time' : 'later');
  }
  for (const summary of history) if (summary.outcome !== 'unfinished') mark(dailyDay(summary), summary.date);
  for (const { kind, subject, date } of attempts) if (kind === 'daily') mark(subject, date);
  return marks;
}

export interface Streak {
  /** Days in a row up to today. Until today is played, they end with yesterday. */
  readonly current: number;
  readonly longest: number;
}

export function countStreak(marks: ReadonlyMap<string, DayMark>, today: string): Streak {
  const runs = new Map<string, number>();
  const days = [...marks.keys()].filter((day) => marks.get(day) === 'on-time').sort();
  for (const day of days) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
  };
}
