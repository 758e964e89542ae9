import { expect, test } from 'vitest';
import { addDays, isPlayableDay, monthWeeks } from './calendar.ts';
import { countStreak, dailyBoards, markDays } from './days.ts';
import { dailyEntries, dayResultLines, nextDayLabel } from './describe.ts';

const DAY = '2026-03-01';
const game = (day, changes = {}) => ({
  id: 'a',
  game: 'mines',
  level: 'intermediate daily',
  seed: `daily-${day}`,
  date: `${day}T10:00:00.000Z`,
  outcome: 'won',
  seconds: 41.5,
  score: { bbbv: 60, solvedBbbv: 60 },
  ...changes,
});
const puzzle = (day, date = day) => ({
  kind: 'daily',
  subject: day,
  date: `${date}T23:59:59Z`,
  solved: true,
  ms: 9000,
});
const streak = (games, attempts = []) => countStreak(markDays(games, attempts), DAY);

test('a streak counts boards and puzzles across months, and waits for today', () => {
  expect(streak([game('2026-02-27')], [puzzle('2026-02-28')])).toEqual({ current: 2, longest: 2 });
  expect(streak([game('2026-02-28'), game(DAY, { outcome: 'lost' })])).toEqual({ current: 2, longest: 2 });
  expect(streak([game('2026-02-26'), game('2026-02-27')])).toEqual({ current: 0, longest: 2 });
});

test.each([
  ['played later', { date: `${DAY}T00:00:00.000Z` }],
  ['unfinished', { outcome: 'unfinished' }],
  ['raced', { level: 'intermediate race' }],
  ['opened from a link', { level: 'intermediate daily fixed' }],
])('a board that was %s is no day of the streak', (_, changes) => {
  expect(streak([game('2026-02-27'), game('2026-02-28', changes), game(DAY)]).current).toBe(1);
});

test('a puzzle answered later is marked so, and a second go takes no day away', () => {
  const marks = markDays(
    [game('2026-02-27'), game('2026-02-27', { date: DAY })],
    [puzzle('2026-02-28', DAY)],
  );
  expect(Object.fromEntries(marks)).toEqual({ '2026-02-27': 'on-time', '2026-02-28': 'later' });
});

test('a small screen is offered a small board, unless another has been played', () => {
  expect(dailyBoards(DAY, [], true)[0].request.settings).toMatchObject({ width: 9, height: 9 });
  expect(dailyBoards(DAY, [])[0].request.settings).toMatchObject({ width: 16, height: 16 });
  expect(dailyBoards(DAY, [game(DAY)], true)[0].level).toBe('intermediate daily');
});

test('the first go is the result, in the menu and in a chat', () => {
  const lost = game(DAY, { outcome: 'lost', date: `${DAY}T09:00:00.000Z` });
  const played = { games: [game(DAY), lost, game('2026-02-28')], attempts: [puzzle(DAY)] };
  expect(dailyEntries(DAY, played, 'en').map(({ state }) => state)).toEqual(['done', 'new', 'success']);
  expect(dayResultLines(DAY, played, 'en')).toEqual([
    'Petak 2026-03-01',
    'Minesweeper (Intermediate): Lost after 0:41',
    'Puzzle: Solved in 0:09',
    '2 days in a row',
  ]);
  expect(dayResultLines('2026-01-09', played, 'id')).toEqual([]);
});

test('every month has each of its days once, under its weekday', () => {
  for (let day = '2028-01-01'; day < '2029'; day = addDays(day, 1)) {
    const columns = monthWeeks(day).flatMap((week) => (week.includes(day) ? [week.indexOf(day)] : []));
    expect(columns).toEqual([(new Date(day).getUTCDay() + 6) % 7]);
  }
  expect(monthWeeks('2028-02-10').flat().filter(Boolean)).toHaveLength(29);
});

test('only real days up to today can be played, and the next comes at midnight UTC', () => {
  const days = [DAY, '2026-03-02', '2026-02-30', '2025-12-31', '2026-13-01', 'x'];
  expect(days.filter((day) => isPlayableDay(day, DAY))).toEqual([DAY]);
  const labels = ['19:00:00', '23:59:30'].map((time) => nextDayLabel('en', Date.parse(`${DAY}T${time}Z`)));
  expect(labels).toEqual(['Next in 5 h', 'Next in 1 min']);
});
