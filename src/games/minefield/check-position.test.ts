import { expect, test } from 'vitest';
import { thrownProblem } from '../../../test/matches.ts';
import { checkPosition } from './check-position.ts';
import { minefield } from './game.ts';
import { solveMinefield } from './solve.ts';

const roach = { x: 3, y: 1, health: 20 };
const POSITION = {
  width: 4,
  height: 2,
  mines: 2,
  rows: ['01#?', '01??'],
  robot: { x: 0, y: 0, health: 170 },
  roaches: [roach],
};

test("a game's position passes unchanged", () => {
  const position = minefield.rules[0].start({}, 'check').position();
  expect(checkPosition({ ...position, status: 'playing' })).toEqual(position);
});

test('a crater counts for the numbers and among the mines', () => {
  const { probability, safe, best } = solveMinefield(checkPosition(POSITION));
  expect(probability).toEqual([0, 0, 0, 0.5, 0, 0, 0, 0.5]);
  expect([safe, best]).toEqual([[[2, 1]], 'open 2 1']);
});

test.each([
  [{ width: 65 }, 'field-too-large'],
  [{ rows: ['01#?'] }, 'row-count'],
  [{ rows: ['01*?', '01??'] }, 'bad-mark'],
  [{ robot: undefined }, 'missing-field'],
  [{ roaches: [{ ...roach, x: 4 }] }, 'bad-field'],
  [{ roaches: [{ ...roach, health: 0 }] }, 'bad-field'],
  [{ roaches: [roach, roach] }, 'shared-cell'],
  [{ robot: roach }, 'shared-cell'],
  [{ roaches: new Array(41).fill(roach) }, 'too-many-roaches'],
])('%j is refused as %s', (change, code) => {
  expect(thrownProblem(() => checkPosition({ ...POSITION, ...change })).code).toBe(code);
});
