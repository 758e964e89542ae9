import { expect, test } from 'vitest';
import { PATTERN_NAMES } from '../src/games/mines/patterns/catalogue.ts';
import { analyse } from '../src/games/mines/solver/analyse.ts';
import { jsonLines, newFile, petak } from './petak.ts';
import { boardRows, start } from './screen.ts';

const ESC = '\x1b';

test('patterns --json gives each with an example and its safe cells', () => {
  const lines = jsonLines(petak('patterns --json').stdout);
  expect(lines.map(({ name }) => name)).toEqual(PATTERN_NAMES);
  for (const { tier, position, safe } of lines) {
    expect(safe.length > 0).toBe(tier !== 'guessing');
    expect(analyse(position).safe).toEqual(
      expect.arrayContaining(safe.map(([x, y]) => y * position.width + x)),
    );
  }
});

test('in plain mode a page has coordinates, and a wrong name is refused with the right ones', () => {
  const { stdout } = petak('patterns hole');
  expect(stdout).toContain('so (1, 1), (2, 1) and (3, 1) are safe.');
  expect(stdout).toContain('petak train --pattern hole');
  expect(petak('patterns hoel')).toMatchObject({ status: 2, stderr: expect.stringContaining('hole') });
});

test('in full screen a hint letters its groups on the board, and a key opens its pattern', async () => {
  const pty = await start(['mines', '--board', newFile('wall.txt', '*.*..\n.*.*.\n.....\nS....')]);
  await pty.press('t', 'Press t');
  await pty.press('tt', 'the [A] cells hold at most 1 mine');
  const corner = pty.find('╭');
  expect(boardRows(pty)[1].match(/ A/g)).toHaveLength(2);
  await pty.press('t', '2/5');
  expect(boardRows(pty)[1]).toContain('*B');
  expect(pty.find('╭')).toEqual(corner);
  await pty.press('i', 'petak train --pattern 1-2-1');
  await pty.press(ESC, '2/5');
});

test('in full screen the catalogue is a list of pages', async () => {
  const pty = await start('patterns');
  await pty.press('jj\r', 'petak train --pattern 1-1');
  await pty.press(' ', 'so cell [B] is safe');
  await pty.press(ESC, 'Three or more numbers');
  await pty.press('\r', 'Enter practise');
  await pty.press('\r', 'Open a cell that is certainly safe');
});
