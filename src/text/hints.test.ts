import { expect, test } from 'vitest';
import { jobs } from '../app/jobs.ts';
import { mines } from '../games/mines/game.ts';
import { LEVELS } from '../games/mines/settings.ts';
import { hintLines } from '../library/words.ts';
import { Match } from '../records/match.ts';
import { LANGUAGES } from './language.ts';

async function words(text, count, level = 3, language = 'en') {
  const rows = text.split('/');
  const position = { game: 'mines', width: rows[0].length, height: rows.length, mines: count, rows };
  return hintLines(position, await jobs.hint(position), level, language).join('\n');
}

test.each([
  ['1?/11', 1, 'Every safe cell is open.'],
  ['?1??', 2, 'you have to guess.'],
  [
    '1?1?',
    1,
    'Open (3, 0).\nThe 1 at (0, 0) touches only 1 covered cell, so (1, 0) is a mine.\nThe 1 at (2, 0) already has its mine at (1, 0), so (3, 0) is safe.',
  ],
  ['1?1F', 1, 'The flag on (3, 0) is wrong: take it off'],
  ['?????/11211', 2, 'This is the 1-2-1 pattern.'],
  ['1???', 1, 'That makes 1, the total mine count, so (2, 0) and (3, 0) are safe.'],
  [
    '1??/???',
    1,
    '1 mine is left to find; (1, 0), (0, 1) and (1, 1) hold at least 1 mine, so (2, 0) and (2, 1) are safe.',
  ],
  ['??/11', 1, 'it is 50.0% likely to be safe.'],
])('%s with %i mines is explained', async (rows, count, expected) => {
  expect(await words(rows, count)).toContain(expected);
});

test('in Indonesian too', async () => {
  expect(await words('?????/11211', 2, 3, 'id')).toMatch(/^Buka \(\d, 0\)\.\n.*Ini pola 1-2-1\.$/);
});

test('through whole games, level 1 names no cell, level 2 only open ones, and level 3 the move, briefly', async () => {
  const kinds = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const match = Match.start(mines, { ...LEVELS.beginner, mines: 15 }, { seed: `${seed}` });
    while (match.outcome === 'unfinished') {
      const position = match.position();
      const hint = await jobs.hint(position);
      kinds.add(hint.deductions?.at(-1).rule ?? hint.kind);
      for (const language of LANGUAGES) {
        const [first, second, third] = [1, 2, 3].map((level) => hintLines(position, hint, level, language));
        const named = [...second.join().matchAll(/\((\d+), (\d+)\)/g)].map(([, x, y]) => position.rows[y][x]);
        expect(first.join()).not.toMatch(/\d/);
        expect(named).not.toContain('?');
        expect(third.join()).toContain(`(${hint.cell.join(', ')})`);
        expect(third.length).toBeLessThanOrEqual(8);
      }
      match.play(hint.action);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(['first-click', 'guess', 'one-number', 'two-numbers']));
});

test("the robot's hint says what to do and what it is worth, and owns up to an estimate", async () => {
  const lines = async (side) => {
    const robot = { x: 0, y: 0, health: 200 };
    const position = { game: 'robot', width: side, height: side, robot, roach: { x: 1, y: 0, health: 20 } };
    return hintLines(position, await jobs.hint(position), 1, 'en').join('\n');
  };
  expect(await lines(3)).toMatch(/^Best: shoot\. .* 10\.00 more kills.*\nThe others: forward 9\.\d+\.$/);
  expect(await lines(31)).toMatch(/^A good move: shoot\. .*estimate/);
});
