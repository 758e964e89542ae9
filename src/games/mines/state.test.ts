import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { onBoard, playAll, thrownProblem } from '../../../test/matches.ts';
import { Match } from '../../records/match.ts';
import { mines } from './game.ts';
import { LEVELS } from './settings.ts';

const rows = (match) => match.position().rows.join('/');
const refusal = (match, action) => match.play(action).refusal?.code;

/** Opens one cell of a new game, then ends it to see the mines. */
function firstClick(settings, x, y, seed) {
  const match = Match.start(mines, settings, { seed });
  playAll(match, `open ${x} ${y}`);
  const { outcome } = match;
  match.play('stop');
  return { outcome, shown: match.position().rows, mineCells: match.reveal().mineCells };
}

const games = fc
  .record({ width: fc.integer({ min: 1, max: 14 }), height: fc.integer({ min: 1, max: 14 }) })
  .chain(({ width, height }) =>
    fc.record({
      settings: fc.record({
        width: fc.constant(width),
        height: fc.constant(height),
        mines: fc.nat(width * height - 1),
      }),
      x: fc.nat(width - 1),
      y: fc.nat(height - 1),
      seed: fc.string(),
    }),
  );

describe('rule 1: sizes', () => {
  test.each([
    [0, 5, 0, 'bad-side'],
    [5, 1001, 0, 'bad-side'],
    [2.5, 5, 0, 'bad-side'],
    [3, 3, 9, 'bad-mine-count'],
    [3, 3, -1, 'bad-mine-count'],
  ])('%dx%d with %d mines is refused', (width, height, count, code) => {
    expect(thrownProblem(() => Match.start(mines, { width, height, mines: count })).code).toBe(code);
  });

  test('the most crowded board starts, and is won by its first click', () => {
    const { outcome, mineCells } = firstClick({ width: 300, height: 300, mines: 89_999 }, 7, 7, 'full');
    expect([outcome, mineCells.length]).toEqual(['won', 89_999]);
  });
});

describe('rules 2 and 3: numbers and floods', () => {
  test('match a plain count and a plain flood on every shape', () => {
    const property = fc.property(games, ({ settings, x, y, seed }) => {
      const { shown, mineCells } = firstClick({ ...settings, firstClick: 'safe' }, x, y, seed);
      const expected = shown.map((row) => [...row].fill('?'));
      const open = (x, y) => {
        if (expected[y]?.[x] !== '?') return;
        expected[y][x] = mineCells.filter(
          ([mx, my]) => Math.abs(mx - x) <= 1 && Math.abs(my - y) <= 1,
        ).length;
        if (expected[y][x] === 0)
          for (const dx of [-1, 0, 1]) for (const dy of [-1, 0, 1]) open(x + dx, y + dy);
      };
      open(x, y);
      expect(shown).toEqual(expected.map((row) => row.join('')));
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  test('a flag stays covered and stops the flood', () => {
    const match = onBoard('.....*');
    playAll(match, 'flag 2 0', 'open 0 0');
    expect(rows(match)).toBe('00F???');
  });

  test('the largest board floods in one click', () => {
    expect(firstClick({ width: 1000, height: 1000, mines: 0 }, 500, 500, '').outcome).toBe('won');
  });
});

test('rule 4: a loss shows every mine, the one hit and wrong flags, and only then', () => {
  const match = onBoard('*.*/..*');
  playAll(match, 'flag 2 0', 'flag 1 1');
  expect(match.reveal()).toBeUndefined();
  playAll(match, 'open 0 0');
  expect(match.outcome).toBe('lost');
  expect(match.reveal()).toEqual({
    mineCells: [
      [0, 0],
      [2, 0],
      [2, 1],
    ],
    hit: [[0, 0]],
    wrongFlags: [[1, 1]],
  });
  expect(refusal(match, 'open 1 0')).toBe('game-ended');
});

test('rule 5: opening every safe cell wins, with no flag', () => {
  const match = onBoard('.*.');
  playAll(match, 'open 0 0');
  expect(match.outcome).toBe('unfinished');
  playAll(match, 'open 2 0');
  expect([match.outcome, match.score()]).toEqual(['won', { bbbv: 2, solvedBbbv: 2, flaggedMines: 0 }]);
});

describe('rule 6: flags and chords', () => {
  test('a flag toggles and protects', () => {
    const match = onBoard('*S.*');
    playAll(match, 'flag 0 0');
    expect([refusal(match, 'open 0 0'), refusal(match, 'flag 1 0'), rows(match)]).toEqual([
      'flagged',
      'already-open',
      'F1??',
    ]);
    playAll(match, 'flag 0 0');
    expect(rows(match)).toBe('?1??');
  });

  test('a chord needs exactly its number of flags', () => {
    const match = onBoard('*S.*/....');
    expect([refusal(match, 'chord 1 0'), refusal(match, 'chord 2 0')]).toEqual([
      'chord-flag-count',
      'chord-needs-number',
    ]);
    playAll(match, 'flag 0 0', 'flag 0 1');
    expect(refusal(match, 'chord 1 0')).toBe('chord-flag-count');
    playAll(match, 'flag 0 1', 'chord 1 0');
    expect([rows(match), refusal(match, 'chord 1 0')]).toEqual(['F11?/111?', 'chord-opens-nothing']);
  });

  test('a chord over a wrong flag loses, and names the number and the flag', () => {
    const match = onBoard('*S.*');
    playAll(match, 'flag 2 0', 'chord 1 0');
    expect(match.reveal()).toMatchObject({ hit: [[0, 0]], chord: { cell: [1, 0], wrongFlags: [[2, 0]] } });
  });
});

describe('rule 7: the first click', () => {
  test('is never a mine, shows 0 wherever there is room, and leaves exactly B mines', () => {
    const property = fc.property(games, ({ settings, x, y, seed }) => {
      const { outcome, shown, mineCells } = firstClick(settings, x, y, seed);
      const { width, height } = settings;
      const block =
        (Math.min(x + 1, width - 1) - Math.max(x - 1, 0) + 1) *
        (Math.min(y + 1, height - 1) - Math.max(y - 1, 0) + 1);
      expect(outcome).not.toBe('lost');
      expect(mineCells).toHaveLength(settings.mines);
      expect(shown[y][x] === '0').toBe(settings.mines <= width * height - block);
    });
    fc.assert(property, { seed: 2, numRuns: 1500 });
  });

  // The limits are the 99.9th percentiles of chi-squared.
  test.each([
    ['any', 3, 2, 2, 15, 36.2],
    ['safe', 3, 2, 2, 10, 27.9],
    ['safe', 3, 2, 4, 5, 18.5],
    ['opening', 5, 2, 2, 6, 20.6],
    ['opening', 5, 2, 3, 4, 16.3],
  ])(
    '%s on %dx%d/%d makes each of %d layouts equally likely',
    (rule, width, height, count, layouts, limit) => {
      const seen = new Map();
      for (let i = 0; i < layouts * 300; i++) {
        const key = `${firstClick({ width, height, mines: count, firstClick: rule }, 1, 0, `${i}`).mineCells}`;
        seen.set(key, (seen.get(key) ?? 0) + 1);
      }
      expect(seen.size).toBe(layouts);
      expect([...seen.values()].reduce((sum, times) => sum + (times - 300) ** 2 / 300, 0)).toBeLessThan(
        limit,
      );
    },
  );

  test('a seed lays the same mines for good', () => {
    expect(firstClick(LEVELS.beginner, 4, 4, 'golden').mineCells.join(' ')).toMatchInlineSnapshot(
      `"3,1 2,2 3,2 4,2 1,3 8,4 1,6 2,7 0,8 2,8"`,
    );
  });

  test('undo keeps the mines, and the position then promises no safe click', () => {
    const match = Match.start(mines, LEVELS.beginner, { seed: 'golden' });
    playAll(match, 'open 4 4', 'undo');
    expect(match.position()).toMatchObject({ firstClick: 'any', rows: new Array(9).fill('?????????') });
    playAll(match, 'open 0 0');
    match.play('stop');
    expect(match.reveal().mineCells).toEqual(firstClick(LEVELS.beginner, 4, 4, 'golden').mineCells);
  });
});

test('rule 8: a loaded board opens its start cell, and without one the first click may lose', () => {
  expect(rows(onBoard('S..*.'))).toBe('001??');
  const match = onBoard('*..');
  playAll(match, 'open 0 0');
  expect(match.outcome).toBe('lost');
});

test('rule 9: the clock runs from the first cell opened to the end, and not while paused', () => {
  let now = 0;
  const match = onBoard('S*.*.*', { now: () => now });
  const after = (ms, act) => {
    now += ms;
    act();
    return match.ms;
  };
  expect(after(500, () => match.play('flag 1 0'))).toBe(0);
  expect(after(500, () => match.play('open 2 0'))).toBe(0);
  expect(after(300, () => match.pause())).toBe(300);
  expect(after(9000, () => match.resume())).toBe(300);
  expect(after(200, () => match.play('open 4 0'))).toBe(500);
  expect(after(9000, () => match.resume())).toBe(500);
});
