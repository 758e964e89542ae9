import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { generatePuzzle } from '../src/games/mines/puzzles/generate.ts';
import { FIXED_DATE, jsonLines, newFolder, petak } from './petak.ts';
import { click, start } from './screen.ts';

const puzzle = generatePuzzle({ pattern: '1-2-1' }, 'a/0');
const { position, answers } = puzzle;
const unproved = [...position.rows.join('')]
  .map((mark, cell) => [mark, cell % position.width, Math.floor(cell / position.width)])
  .find(([mark, x, y]) => mark === '?' && !answers.some((cell) => cell[0] === x && cell[1] === y))
  .slice(1);

test('puzzles --json gives what solve confirms, the same in every language', () => {
  const { stdout } = petak('puzzles --count 3 --tier numbers --seed a --json');
  const lines = jsonLines(stdout);
  expect(lines.map(({ tier }) => tier)).toEqual(['numbers', 'numbers', 'numbers']);
  expect(Object.keys(lines[0])).toEqual(['position', 'tier', 'pattern', 'rating', 'safe']);
  const input = lines.map((line) => JSON.stringify(line.position)).join('\n');
  expect(jsonLines(petak('solve - --json', { input }).stdout).map(({ safe }) => safe)).toEqual(
    lines.map(({ safe }) => safe),
  );
  expect(petak('puzzles --count 3 --tier numbers --seed a --json --lang id').stdout).toBe(stdout);
});

test('puzzles --from reads folders, and names a bad file without stopping', () => {
  const { status, stdout, stderr } = petak('puzzles --json --from missing.avf examples/replays');
  expect([status, stderr]).toEqual([2, expect.stringContaining('missing.avf: There is no such file')]);
  expect(jsonLines(stdout).map(({ cause }) => cause)).toEqual(['needless-guess', 'needless-guess']);
});

test.each([
  ['puzzles --tier numbers --pattern 1-1', 'cannot go together'],
  ['train --pattern 3-3', '--pattern must be'],
  ['train --storm --tier numbers', '--storm and --tier cannot'],
])('%s is refused', (args, why) => {
  expect(petak(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
});

test('plain mode shows a layout for a wrong cell, and a script can read the standing', () => {
  const env = { PETAK_HOME: newFolder(), ...FIXED_DATE };
  const { stdout } = petak('train --seed a', { env, input: `1-2-1\n${unproved.join(' ')}\nquit\n` });
  expect(stdout).toContain(`has a mine at (${unproved.join(', ')})`);
  expect(stdout).toMatch(/^\d \|.* X/m);
  const lines = jsonLines(petak('train --daily --json', { env, input: 'dance\nanswer\n' }).stdout);
  expect(lines.map(({ status, code }) => status ?? code)).toEqual([
    'playing',
    'unknown-action',
    'gave-up',
    'ended',
  ]);
  expect(JSON.parse(petak('train --json', { env }).stdout)).toMatchObject({
    daily: { solved: false },
    rated: 0,
  });
});

test('plain mode offers a proof until it has been printed', () => {
  const afterAnswer = (cell) =>
    petak('train --pattern 1-2-1 --seed a', {
      env: { PETAK_HOME: newFolder() },
      input: `${cell.join(' ')}\nwhy\nwhy\nquit\n`,
    })
      .stdout.match(/why: the proof|This is the .* pattern/g)
      .map((line) => line.split(' ')[0]);
  expect(afterAnswer(answers[0])).toEqual(['why:', 'This']);
  expect(afterAnswer(unproved)).toEqual(['This']);
});

test('in full screen a click answers, the proof is shown, and a failed write stays said', async () => {
  const home = newFolder();
  mkdirSync(join(home, 'attempts.jsonl'));
  const pty = await start('train --pattern 1-2-1 --seed a', { home, wanted: 'certainly safe' });
  const text = pty.find('Mines left');
  // A click just after a new puzzle is taken for the rest of a double click.
  await setTimeout(600);
  await pty.press(click({ x: text.x - 21 + 2 * answers[0][0], y: text.y + answers[0][1] }), 'Right');
  await pty.press('t', /\[\d\]/);
  await pty.press('n', 'Open a cell');
  await pty.until('Results are not being saved');
  await pty.press('\x1b', 'Your rating: 900?');
  expect(await pty.quit()).toBe(0);
});
