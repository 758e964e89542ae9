import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { folderPlace } from '../../../test/folder-place.ts';
import { ORIENTATIONS } from '../../../test/mines-positions.ts';
import { orient } from '../../games/mines/patterns/orientations.ts';
import { importRecords } from '../../records/import.ts';
import { AttemptLog } from '../attempt-log.ts';
import { jobs } from '../jobs.ts';
import { countNewMistakes, trainingOverview } from './overview.ts';
import { isProvisional, playerRating, rateAttempt } from './rating.ts';
import { TrainingRun } from './training-run.ts';

const DAY = 86_400_000;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['Date', 'performance', 'setTimeout', 'clearTimeout'] });
  vi.setSystemTime('2026-03-01T12:00:00Z');
});
afterEach(() => void vi.useRealTimers());

function newPlayer() {
  const store = folderPlace().open();
  const attemptLog = new AttemptLog(store.attempts);
  const services = {
    store,
    attemptLog,
    warn: expect.unreachable,
    jobs: { run: (name, args) => jobs[name](...args) },
  };
  return {
    services,
    /** From the disk, as the next sitting would see it. */
    async overview() {
      const log = new AttemptLog(store.attempts);
      await log.load(expect.unreachable);
      return trainingOverview(log.attempts.value);
    },
    start: (mode) => begin(mode, services, 'test'),
  };
}

async function begin(mode, services, seed = undefined) {
  const run = new TrainingRun(mode, services, seed);
  await run.next();
  return run;
}

async function answer(run, right) {
  const { puzzle, session } = run.state.value.round;
  if (right) session.play(puzzle.answers[0].join(' '));
  else session.giveUp();
  await run.settled();
  return puzzle;
}

test("a rating follows Glickman's formulas", () => {
  // With g(150) = 0.9029 and E = 0.5, v is 4.906, the deviation becomes 177.6 and the rating gains 82.0.
  const after = rateAttempt({ rating: 1500, deviation: 200, volatility: 0.06 }, 1500, true);
  expect(after.rating).toBeCloseTo(1582, 0);
  expect(after.deviation).toBeCloseTo(177.6, 0);
});

test('rated puzzles settle near what the player can solve, and cannot be skipped', async () => {
  const player = newPlayer();
  const run = await player.start({ kind: 'rated' });
  await run.next();
  expect(run.state.value.round.number).toBe(1);
  for (let count = 0; count < 40; count++) {
    await answer(run, run.state.value.round.puzzle.rating < 1400);
    await run.next();
  }
  const { rating } = run.state.value;
  expect(Math.abs(rating.rating - 1400)).toBeLessThan(120);
  expect(isProvisional(rating)).toBe(false);
  expect(await player.overview()).toMatchObject({ rating: Math.round(rating.rating), rated: 40 });

  await answer(await player.start({ kind: 'practice', pattern: '1-1' }), true);
  expect(playerRating(player.services.attemptLog.attempts.value)).toEqual(rating);
});

test('a rated puzzle waits until it is answered, and counts once', async () => {
  const { services } = newPlayer();
  const visit = () => begin({ kind: 'rated' }, services);
  const run = await visit();
  for (const right of [false, true]) {
    const otherTab = await visit();
    const puzzle = await answer(run, right);
    const rating = playerRating(services.attemptLog.attempts.value);
    expect(await answer(otherTab, true)).toEqual(puzzle);
    expect(playerRating(services.attemptLog.attempts.value)).toEqual(rating);
    await run.next();
    expect(run.state.value.round.puzzle).not.toEqual(puzzle);
  }
});

test('a rated position that comes up again is passed over', async () => {
  const { services } = newPlayer();
  const first = await begin({ kind: 'rated' }, services);
  const puzzle = await answer(first, true);
  first.close();
  const repeats = [puzzle, puzzle];
  const jobs = { run: async (...job) => repeats.pop() ?? services.jobs.run(...job) };
  const second = await begin({ kind: 'rated' }, { ...services, jobs });
  expect(second.state.value.round.puzzle.position).not.toEqual(puzzle.position);
});

test('a streak that was left goes on with the same puzzle, until an error ends it', async () => {
  const { services } = newPlayer();
  const visit = () => begin({ kind: 'streak' }, services);
  const left = await visit();
  for (let count = 0; count < 2; count++) await answer(left, true);
  const resumed = await visit();
  expect([resumed.state.value.solved, resumed.state.value.round.number, resumed.best]).toEqual([2, 3, 0]);
  expect(await answer(resumed, false)).toEqual(left.state.value.round.puzzle);
  const fresh = await visit();
  expect([fresh.state.value.solved, fresh.best]).toEqual([0, 2]);
});

test('Storm runs from the first answer, with bonuses and penalties, and not while hidden', async () => {
  const player = newPlayer();
  const run = await player.start({ kind: 'storm' });
  vi.advanceTimersByTime(500_000);
  for (let count = 0; count < 12; count++) await answer(run, true);
  expect(run.storm.msLeft).toBe(188_000);
  await answer(run, false);
  run.hide(true);
  vi.advanceTimersByTime(500_000);
  run.hide(false);
  vi.advanceTimersByTime(177_999);
  expect(run.state.value.phase).toBe('puzzle');
  vi.advanceTimersByTime(1);
  await answer(run, true);
  expect(run.state.value).toMatchObject({ phase: 'summary', solved: 12 });
  run.reviewMissed();
  expect(run.state.value).toMatchObject({ phase: 'puzzle', round: { number: 13 } });
  expect((await player.overview()).storm).toBe(12);
});

test('Streak grows harder, ends at one error, and keeps the best run', async () => {
  const player = newPlayer();
  for (const length of [20, 3]) {
    const run = await player.start({ kind: 'streak' });
    const first = run.state.value.round.puzzle;
    for (let count = 0; count < length; count++) await answer(run, true);
    expect((await answer(run, false)).rating).toBeGreaterThan(first.rating + 25 * length);
    await run.next();
    expect(run.state.value).toMatchObject({ phase: 'summary', solved: length });
  }
  expect((await player.overview()).streak).toBe(20);
});

test('only the first try at a daily puzzle counts, and only on its day', async () => {
  vi.setSystemTime('2027-01-04T23:00:00Z');
  const player = newPlayer();
  expect((await player.overview()).daily).toBeNull();
  for (const right of [true, false]) {
    const run = await player.start({ kind: 'daily', day: '2027-01-04' });
    vi.advanceTimersByTime(4000);
    await answer(run, right);
  }
  expect((await player.overview()).daily).toEqual({ solved: true, ms: 4000 });
  vi.advanceTimersByTime(3_600_000);
  expect((await player.overview()).daily).toBeNull();
});

test('a missed mistake comes back turned, at growing intervals, and a solved one does not', async () => {
  const player = newPlayer();
  for (const name of ['lost.rawvf', 'won.rawvf']) {
    const { records } = await jobs.openFile(
      name,
      readFileSync(new URL(`../../../examples/replays/${name}`, import.meta.url)),
    );
    await importRecords(records, player.services.store, { warn: expect.unreachable });
  }
  const countNew = () => countNewMistakes(player.services, new AbortController().signal);
  expect(await countNew()).toBe(2);
  await (await player.start({ kind: 'mistake' })).next();
  expect(await countNew()).toBe(2);

  const run = await player.start({ kind: 'mistake' });
  let shown = await answer(run, false);
  await run.next();
  await answer(run, true);
  expect(await countNew()).toBe(0);
  const waits = [];
  for (let review = 0; review < 3; review++) {
    expect((await player.start({ kind: 'mistake' })).state.value.phase).toBe('summary');
    const { due, later, nextDueHours } = await player.overview();
    expect([due, later]).toEqual([0, 1]);
    waits.push(nextDueHours);
    vi.advanceTimersByTime(nextDueHours * 3_600_000 + DAY / 24);
    const again = await answer(await player.start({ kind: 'mistake' }), true);
    expect(again.position).not.toEqual(shown.position);
    expect(ORIENTATIONS.map((orientation) => orient(shown.position, orientation))).toContainEqual(
      again.position,
    );
    shown = again;
  }
  expect(waits[0] < waits[1] && waits[1] < waits[2]).toBe(true);
});
