import { describe, expect, test } from 'vitest';
import { hasShared, readShared } from '../../test/shared.ts';
import { meanInterval, rateDifferenceInterval, rateInterval } from '../core/intervals.ts';
import { Random } from '../core/random.ts';
import { GAMES } from '../games/list.ts';
import { LEVELS } from '../games/mines/settings.ts';
import { greedyAction } from '../games/robot/solver/greedy.ts';
import { Match } from '../records/match.ts';
import { explain } from '../text/explain.ts';
import { ArenaRun } from './arena-run.ts';
import { runArena } from './run.ts';
import { Scoreboard } from './scoreboard.ts';

const { mines, robot, minefield } = GAMES;
const MAP = { width: 10, height: 10 };
const greedy = (position) => greedyAction(position.robot, position.roach);

test('a function plays the same seeds as a built-in bot', async () => {
  const report = await runArena(robot, MAP, { bot: greedy, versus: 'greedy', games: 50 });
  expect(report).toMatchObject({ games: 50, faults: [], difference: { mean: 0, interval: [0, 0] } });
  expect(report.meanKills).toBe(report.versus.meanKills);
  expect(report.optimum).toBeCloseTo(5.026, 3);
  const other = await runArena(robot, MAP, { bot: greedy, games: 50, seed: 'other' });
  expect(other.interval).not.toEqual(report.interval);
});

test('each no-guess game gets a board of its own, and careful play wins them all', async () => {
  const starts = new Set();
  const settings = { ...LEVELS.beginner, noGuess: true };
  const peek = ({ rows }) => starts.add(rows.join()) && 'stop';
  const report = await runArena(mines, settings, { bot: 'greedy', versus: peek, games: 20 });
  expect([report.winRate, starts.size, report.versus.faults]).toEqual([1, 20, []]);
});

describe('a fault ends its game, and is reported with its seed and position', () => {
  const crash = () => {
    throw new Error('oops');
  };
  test.each([
    ['crash', mines, LEVELS.beginner, crash, /oops/],
    ['unreadable', mines, LEVELS.beginner, () => undefined, /"undefined"/],
    ['illegal', mines, LEVELS.beginner, () => 'open 9 0', /off the board/],
    ['illegal', robot, MAP, () => 'undo', /take a move back/],
    ['no-progress', mines, LEVELS.beginner, () => 'flag 0 0', /1000 actions/],
    ['no-progress', minefield, {}, () => 'flag 11 11', /1000 actions/],
  ])('%s', async (kind, game, settings, bot, words) => {
    const report = await runArena(game, settings, { bot, games: 12, seed: 's' });
    expect(report.faultCounts).toEqual({ [kind]: 12 });
    expect(report.winRate ?? report.meanKills).toBe(0);
    expect(report.faults.map(({ seed }) => seed)).toEqual(Array.from({ length: 10 }, (_, i) => `s/${i + 1}`));
    expect(report.faults[0].position).toEqual(Match.start(game, settings, { seed: 's/1' }).position());
    expect(explain(report.faults[0].problem)).toMatch(words);
  });

  test('the kills so far count', async () => {
    const bot = (position) => (position.kills < 2 ? greedy(position) : 'dance');
    expect(await runArena(robot, { width: 3, height: 3 }, { bot, games: 5 })).toMatchObject({ meanKills: 2 });
  });

  test('opening a cell starts the count of idle actions anew', async () => {
    let actions = 0;
    const bot = () => (++actions === 1000 ? 'open 0 0' : 'flag 29 15');
    await runArena(mines, LEVELS.expert, { bot, games: 1 });
    expect(actions).toBe(2000);
  });
});

test("every rung of the game's own ladder is a bot, and no other game's", async () => {
  const report = await runArena(mines, LEVELS.beginner, { bot: 'one-number', versus: 'random', games: 20 });
  expect(report.difference?.interval[0]).toBeGreaterThan(0);
  await expect(runArena(robot, MAP, { bot: 'one-number' })).rejects.toHaveProperty(
    'problem.code',
    'bad-field',
  );
});

test('bad options and settings are refused', async () => {
  await expect(runArena(robot, MAP, { bot: 'clever' })).rejects.toHaveProperty('problem.code', 'bad-field');
  await expect(runArena(robot, MAP, { bot: greedy, games: 0 })).rejects.toHaveProperty(
    'problem.code',
    'bad-field',
  );
  await expect(runArena(mines, { ...LEVELS.beginner, mines: 81 }, { bot: 'best' })).rejects.toHaveProperty(
    'problem.code',
    'bad-mine-count',
  );
});

test.each([
  ['mines', LEVELS.beginner],
  ['robot', MAP],
  ['minefield', {}],
])('a saved game of %s replays to the same end', async (game, settings) => {
  const run = await ArenaRun.open({ game, settings, seed: 's', keep: 'all' });
  for (const number of [1, 2, 3]) {
    const { score, record } = run.play('greedy', number);
    const match = Match.replay(record);
    expect(match.score().kills ?? Number(match.outcome === 'won')).toBe(score);
    expect([match.outcome === 'unfinished', match.assisted]).toEqual([false, true]);
  }
});

test('the order in which games finish changes nothing', () => {
  const games = Array.from({ length: 60 }, (_, i) => ({
    number: i + 1,
    result: { score: i % 7, ...(i % 2 && { fault: { kind: i % 3 ? 'crash' : 'timeout' } }) },
  }));
  const [forward, backward] = [games, games.toReversed()].map((order) => {
    const scoreboard = new Scoreboard(true, 1);
    for (const { number, result } of order) scoreboard.add(number, [result]);
    return JSON.stringify(scoreboard.report());
  });
  expect(backward).toBe(forward);
});

test.each([
  ['a rate', rateInterval, 0.3, (random) => Number(random.below(10) < 3)],
  ['a mean', meanInterval, 4.5, (random) => random.below(10)],
  [
    'a difference of rates',
    rateDifferenceInterval,
    0.1,
    (random) => random.pick([-1, 1, 1, 0, 0, 0, 0, 0, 0, 0]),
  ],
])('the interval of %s holds the truth 95 times in 100', (_, findInterval, truth, draw) => {
  const random = new Random('intervals');
  let held = 0;
  for (let run = 0; run < 3000; run++) {
    const sums = { count: 20 + random.below(60), total: 0, squares: 0 };
    for (const score of Array.from({ length: sums.count }, () => draw(random))) {
      sums.total += score;
      sums.squares += score ** 2;
    }
    const [low, high] = findInterval(sums);
    held += Number(low <= truth && truth <= high);
  }
  expect(Math.abs(held / 3000 - 0.95)).toBeLessThan(0.015);
});

describe.runIf(hasShared)('the reference means', () => {
  test.each(['random', 'greedy', 'best'])('hold for %s', async (bot) => {
    for (const map of JSON.parse(readShared('reference/robot-means.json'))) {
      const { meanKills, interval } = await runArena(robot, map, { bot, games: 200 });
      // Twice the interval's reach, since this checks 24 of them.
      expect(Math.abs(meanKills - map[bot])).toBeLessThan(interval[1] - interval[0] + 1e-4);
    }
  });
});

test('progress is told after each game, and an abort gives the report of the games so far', async () => {
  const cancel = new AbortController();
  const told = [];
  const onProgress = (done, total) => {
    told.push([done, total]);
    if (done === 3) cancel.abort();
  };
  const play = (options) => runArena(robot, { width: 6, height: 6 }, { bot: 'random', ...options });
  expect(await play({ games: 9, onProgress, signal: cancel.signal })).toEqual(await play({ games: 3 }));
  expect(told).toEqual([1, 2, 3].map((done) => [done, 9]));
  expect((await play({ signal: cancel.signal })).games).toBe(0);
  // A timer fires only if the run lets it.
  expect((await play({ games: 1e9, signal: AbortSignal.timeout(1) })).games).toBeLessThan(1e9);
});
