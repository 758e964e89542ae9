import { describe, expect, test } from 'vitest';
import { madeUpGame, madeUpGames } from '../../../../test/made-up-player.ts';
import { onBoard } from '../../../../test/matches.ts';
import { examineRecord } from '../../../app/examine-record.ts';
import { Random } from '../../../core/random.ts';
import { matchAt } from '../../../records/played-game.ts';
import { lossRows, reasoningRows, timeRows } from '../../../text/mines/insights-tables.ts';
import { classifyCell } from '../patterns/classify.ts';
import { mean, sum } from './estimate.ts';
import { findInsights } from './insights.ts';
import { lossAdvice } from './losses.ts';
import { LeastSquares } from './regression.ts';

const SIZE = { width: 16, height: 12, mines: 38 };
const examine = (games) => Promise.all(games.map(({ record }) => examineRecord(record)));

/** Every budget that these tests make is checked to add up, as figures and as it is shown. */
async function study(games) {
  const [level] = await findInsights(await examine(games));
  expect(sum(Object.values(level.time))).toBeCloseTo(
    mean(games.map(({ record }) => record.entries.at(-1).ms / 1000)),
    9,
  );
  expect(Math.min(...Object.values(level.time))).toBeGreaterThanOrEqual(0);
  const shown = sum(timeRows(level, 'en').map(({ value }) => Number.parseFloat(value)));
  expect(shown.toFixed(2)).toBe(level.meanSeconds.toFixed(2));
  return level;
}

const truth = (games, part) => mean(games.map(({ spent }) => spent[part] / 1000));
const topics = ({ advice }) => advice.map(({ topic }) => topic);

function expectNear(found, interval, real, share) {
  expect(Math.abs(found / real - 1)).toBeLessThan(share);
  expect(interval[0]).toBeLessThan(real);
  expect(interval[1]).toBeGreaterThan(real);
}

describe('a made-up player', () => {
  test.each([[false], [true]])(
    'who is even gets no advice, though hard moves lie far away (keyboard: %s)',
    async (keyboard) => {
      const games = madeUpGames(40, SIZE, { keyboard });
      const level = await study(games);
      expect(level.advice).toEqual([]);
      expect(Math.abs(level.reasoning[0].extraMs)).toBeLessThan(40);
      expectNear(level.time.travel, level.timeIntervals.travel, truth(games, 'travel'), 0.06);
    },
  );

  test('who is slow at two numbers is told so, at the true size, with moments that show it', async () => {
    const games = madeUpGames(50, SIZE, { slow: { 'two-numbers': 600 } });
    const level = await study(games);
    const [cost] = level.reasoning;
    const [advice] = level.advice;
    expect(topics(level)).toEqual(['two-numbers']);
    expect(advice).toMatchObject({ tier: 'two-numbers', drill: { kind: 'tier', name: 'two-numbers' } });
    expectNear(cost.extraMs, cost.interval, 600, 0.1);
    expectNear(advice.secondsPerGame, advice.interval, truth(games, 'slow'), 0.1);
    expect(advice.examples).toHaveLength(3);
    for (const { id, move } of advice.examples) {
      const { record } = games.find((game) => game.record.header.id === id);
      const cell = record.entries[move - 1].action.split(' ').slice(1).map(Number);
      expect(classifyCell(matchAt(record, move - 1).position(), cell).tier).toBe('two-numbers');
    }
  });

  test('who is slow at one pattern is sent to that pattern', async () => {
    const level = await study(madeUpGames(40, SIZE, { slow: { 'reduced-1-1': 900 } }));
    expect(level.advice).toMatchObject([
      { pattern: 'reduced-1-1', drill: { kind: 'pattern', name: 'reduced-1-1' } },
    ]);
    expectNear(level.patterns[0].extraMs, level.patterns[0].interval, 900, 0.15);
  });

  test('who wastes clicks and flags for nothing is shown what each costs', async () => {
    const games = madeUpGames(40, SIZE, { wastes: 0.15, flags: 0.4 });
    const level = await study(games);
    expect(topics(level)).toEqual(['unused-flags', 'wasted-clicks']);
    expectNear(level.time['unused-flags'], level.timeIntervals['unused-flags'], truth(games, 'flags'), 0.1);
    expectNear(
      level.time['wasted-clicks'],
      level.timeIntervals['wasted-clicks'],
      truth(games, 'wasted'),
      0.1,
    );
  });

  test('who wanders is told about the route, at about what a tidy player saves, and not about patterns', async () => {
    const [games, tidy] = [madeUpGames(30, SIZE, { wanders: 0.3 }), madeUpGames(30, SIZE)];
    const level = await study(games);
    expect(topics(level)).toEqual(['travel']);
    expect(level.time.returns).toBeGreaterThan(0.5);
    const saved = truth(games, 'travel') - truth(tidy, 'travel');
    expect(Math.abs(level.advice[0].secondsPerGame / saved - 1)).toBeLessThan(0.1);
  });

  test('who has cured a weakness sees it improve', async () => {
    const games = [
      ...madeUpGames(20, SIZE, { slow: { 'two-numbers': 1500 } }),
      ...madeUpGames(20, SIZE, {}, 20),
    ];
    const { advice, trends } = await study(games);
    expect(advice[0].trend.change).toBe('better');
    expect(advice[0].trend.later).toBeLessThan(advice[0].trend.earlier / 4);
    expect(trends.speed.change).toBe('better');
  });

  test('who opens mines is told the wins that it costs', async () => {
    const level = await study(madeUpGames(40, SIZE, { slips: 0.01 }));
    expect(sum(level.losses.map(({ games }) => games))).toBe(40 - level.wins);
    expect(level.advice[0].topic).toBe('blunder');
    expect(level.advice[0].winsPer100Games).toBeGreaterThan(0.5 * level.losses[0].share * 100);
    expect(level.advice[0].winsPer100Games).toBeLessThanOrEqual(level.losses[0].share * 100 + 1e-9);
  });

  test('who walks away for ten minutes has taken a break, and nothing else changes', async () => {
    const games = madeUpGames(12, SIZE);
    const { record } = games[0];
    const entries = record.entries.map((entry, at) => ({ ...entry, ms: entry.ms + (at > 20 ? 600_000 : 0) }));
    const [before, after] = [
      await study(games),
      await study([{ record: { ...record, entries } }, ...games.slice(1)]),
    ];
    expect(after.time.breaks).toBeCloseTo(50, 0);
    expect(after.time.travel).toBeCloseTo(before.time.travel, 0);
  });

  test('with few games gets a budget and no advice, whatever the weakness', async () => {
    const games = madeUpGames(9, SIZE, { slow: { 'two-numbers': 2000 } });
    expect(await study(games)).toMatchObject({
      enoughGames: false,
      advice: [],
      trends: { speed: undefined },
    });
    for (let seed = 0; seed < 30; seed++) {
      const level = await study([
        madeUpGame({ width: 5, height: 4, mines: 4 }, `${seed}`, { flags: 0.5, slips: 0.2 }),
      ]);
      expect(JSON.stringify(level)).not.toContain('null');
    }
  });
});

test('95% intervals hold the truth about that often, though each game has a cost of its own', async () => {
  const found = await examine(madeUpGames(25, SIZE));
  const random = new Random('coverage');
  let covered = 0;
  for (let trial = 0; trial < 100; trial++) {
    const games = found.map((game) => {
      const extra = random.below(801);
      const isHard = (at) =>
        game.reasoning.some(({ action, tier }) => action === at && tier === 'two-numbers');
      return { ...game, gaps: game.gaps.map((_, at) => 300 + random.below(100) + (isHard(at) ? extra : 0)) };
    });
    const [low, high] = (await findInsights(games))[0].reasoning[0].interval;
    covered += Number(low < 400 && high > 400);
  }
  expect(covered).toBeGreaterThanOrEqual(88);
  expect(covered).toBeLessThan(100);
});

test.each([
  ['wrong-flag', '*.../..../...*', ['open 1 1', 'flag 1 0', 'chord 1 1']],
  ['blunder', '..../.*../..../....', ['open 3 3', 'open 1 1']],
  ['needless-guess', '*.../..../..../...*', ['open 1 1', 'open 1 0', 'open 0 0']],
  ['fifty-fifty', '*.../....', ['open 3 0', 'open 0 0']],
  ['risky-guess', '.*../..../..../...*', ['open 0 0', 'open 1 0']],
  ['forced-guess', '*./..', ['open 1 1', 'open 0 0']],
])('a loss is put down to: %s', async (cause, rows, actions) => {
  const match = onBoard(rows);
  for (const action of actions) match.play(action);
  expect((await examineRecord(match.record)).loss.cause).toBe(cause);
});

test('a single game is shown with no intervals', async () => {
  const match = onBoard('*.../....');
  for (const action of ['open 3 0', 'open 0 0']) match.play(action);
  expect(lossRows((await findInsights(await examine([match])))[0], 'en')).toMatchObject([{ range: '100%' }]);
  const level = await study(madeUpGames(1, SIZE, {}));
  expect(new Set(timeRows(level, 'en').map(({ range }) => range))).toEqual(new Set(['']));
  expect(new Set(reasoningRows(level, 'en').map(({ figures }) => figures[2]))).toEqual(new Set(['too few']));
});

test('help before the end leaves a game out, and an undo after a loss does not', async () => {
  const played = (...actions) => {
    const match = onBoard('*./..');
    for (const action of actions) action === 'hint' ? match.noteHint() : match.play(action);
    return examineRecord(match.record);
  };
  expect(await played('open 1 1', 'hint', 'open 0 0')).toEqual({ leftOut: 'assisted' });
  expect(await played('open 1 1', 'stop')).toEqual({ leftOut: 'unfinished' });
  expect(await played('open 1 1', 'open 0 0', 'undo', 'open 0 1')).toMatchObject({ verbs: 'oo', loss: {} });
});

test('a loss that is avoided wins only as often as the games that came further', () => {
  const game = (progress, cause) => ({ progress, seconds: 10, verbs: 'o', loss: cause && { cause } });
  const early = [0.2, 0.2, 0.2, 0.2].map((progress) => game(progress, 'blunder'));
  const others = [
    game(0.1, 'forced-guess'),
    game(0.1, 'forced-guess'),
    game(1),
    ...[0.5, 0.6, 0.9].map((at) => game(at, 'fifty-fifty')),
  ];
  expect(lossAdvice([...early, ...others])[0].winsPer100Games).toBeCloseTo(10, 9);
});

test('least squares recovers a plane, past an empty column and one that repeats another', () => {
  const squares = new LeastSquares(5);
  for (let x = 0; x < 5; x++)
    for (let y = 0; y < 5; y++)
      squares.add(
        { length: 5, columns: [0, 2, 3, 4, 3], values: [1, x, x, y, x] },
        2,
        2 * (7 + 3 * x - y),
        0,
      );
  const { coefficients, solve } = squares.fit();
  expect([...coefficients].map((value) => Number(value.toFixed(9)))).toEqual([7, 0, 3, 0, -1]);
  expect(solve(Float64Array.of(0, 0, 0, 0, 1))[4]).toBeCloseTo(1 / 100, 12);
});
