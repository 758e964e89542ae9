import { expect, test } from 'vitest';
import { mines } from '../games/mines/game.ts';
import { robot } from '../games/robot/game.ts';
import { formatAction, parseAction } from './action.ts';

test.each([
  [
    'open 3 4',
    ['3 4', '3,4', '(3, 4)', ' [3;4]\r', 'OPEN 3 4', 'buka 3 4', 'open(3,4)', '03\t+4', '\ufeff3 4', '３ ４'],
  ],
  ['flag 3 4', ['f 3 4', 'F3,4', 'Tandai (3, 4)']],
  ['chord 0 0', ['c 0 0', 'sapu -0 0']],
])('%s as people type it', (spelling, typed) => {
  for (const text of typed)
    expect(formatAction(parseAction(text, mines.rules[0].grammar)), text).toBe(spelling);
});

test('the robot answers to keys and to both languages', () => {
  const verbs = (line) => line.split(' ').map((word) => parseAction(word, robot.rules[0].grammar).verb);
  expect(verbs('w S d a f')).toEqual(['forward', 'back', 'right', 'left', 'shoot']);
  expect(verbs('maju mundur KANAN kiri tembak')).toEqual(['forward', 'back', 'right', 'left', 'shoot']);
});

test.each([
  ['3', 'needs-cell'],
  ['3 4 5', 'needs-cell'],
  ['3.5 4', 'needs-cell'],
  ['1e1 0', 'needs-cell'],
  ['flag', 'needs-cell'],
  ['opne 3 4', 'unknown-action'],
  ['constructor', 'unknown-action'],
  ['', 'unknown-action'],
])('"%s" is refused as %s', (text, code) => {
  expect(parseAction(text, mines.rules[0].grammar).code).toBe(code);
});

test('a refusal quotes little of the text, and no control characters', () => {
  expect(parseAction(`\x1b[2J${'x'.repeat(5000)}`, mines.rules[0].grammar).text).toMatch(
    /^\ufffd\[2Jx{36}…$/,
  );
});
