import { expect, test } from 'vitest';
import { playAll } from '../../../test/matches.ts';
import { minefield } from '../../games/minefield/game.ts';
import { minefieldHint } from '../../games/minefield/solve.ts';
import { hintLines } from '../../library/words.ts';
import { Match } from '../../records/match.ts';
import { endingWords } from '../games.ts';
import { describeCell } from './cell.ts';

function afterWaiting(turns) {
  const match = Match.start(minefield, {}, { seed: 'lesson-189' });
  playAll(match, ...new Array(turns).fill('wait'));
  return match;
}

test('the first hint names no cell, and the second says the plan', () => {
  const position = afterWaiting(9).position();
  const say = (level, language) => hintLines(position, minefieldHint(position), level, language);
  expect(say(1, 'en')).toEqual(['A mine that the numbers prove can kill 3 cockroaches in 3 turns.']);
  expect(say(2, 'en')).toEqual([
    'Plan: wait; move forward; shoot the mine at (2, 2) to kill 3.',
    'That takes 3 turns in all and clears the wave with 200 health.',
  ]);
  expect(say(2, 'id')[0]).toBe('Rencana: tunggu; maju; tembak ranjau di (2, 2) untuk membasmi 3 kecoak.');
});

test('a cell is described with who stands on it and what they will do', () => {
  const position = afterWaiting(12).position();
  const describe = (x, y) => describeCell(position, { x, y }, 'en');
  expect(describe(0, 0)).toBe('(0, 0): robot, health 200; 0');
  expect(describe(1, 0)).toBe('(1, 0): cockroach, health 20, about to bite; 0; in range');
  expect(describe(1, 1)).toBe('(1, 1): cockroach, health 20, heading for (0, 1); 1; in range');
  expect(describe(9, 9)).toBe('(9, 9): covered');
});

test.each([
  [['wait'], 'The cockroach at (1, 0) bit the robot to death.'],
  [['open 2 2'], 'The robot opened the mine at (2, 2).'],
  [['shoot 1 0'], 'The robot spent its last health on a shot.'],
])('the end says what killed a robot that had 5 health and played %j', (actions, cause) => {
  const match = afterWaiting(0);
  while (match.position().robot.health > 5) playAll(match, 'wait');
  playAll(match, ...actions);
  expect(endingWords(match, 'en').lines[0]).toBe(cause);
});
