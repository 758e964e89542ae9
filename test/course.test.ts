import { expect, test } from 'vitest';
import { generatePuzzle } from '../src/games/mines/puzzles/generate.ts';
import { jsonLines, newFolder, petak } from './petak.ts';
import { start } from './screen.ts';

test('plain mode tests out, goes on from there, and a script can read the progress', () => {
  const env = { PETAK_HOME: newFolder() };
  const { answers } = generatePuzzle({ pattern: 'all-found' }, 'a/1/0/1');
  const input = `course\ntest\nhint\n${answers[0].join(' ')}\nquit\n`;
  expect(petak('train --seed a', { env, input }).stdout).toMatch(/no more help.*Right\./s);
  expect(jsonLines(petak('train --course --json', { env }).stdout).slice(0, 2)).toEqual([
    { lesson: 'opening', unit: 'one-number', done: true, next: false },
    { lesson: 'flags', unit: 'one-number', done: false, next: true },
  ]);
  const { stdout } = petak('train --course --lang id', { env, input: '\n\nkeluar\n' });
  expect(stdout).toMatch(/Sekarang tandai ranjaunya: ketik "tandai \d \d"/);
});

test('in full screen a lesson is read, done, and leads to a graded board', async () => {
  const pty = await start('train --course opening --seed a', { wanted: 'hide a mine' });
  await pty.press('\r', 'costs nothing');
  await pty.press('\r', 'Open any cell');
  await pty.press(' ', 'Well done');
  await pty.press('\x1b', 'Test out');
  await pty.press('\x1b[B\x1b[B\x1b[B', 'No guessing');
  await pty.press('\r', 'Now a real game');
  await pty.press('n', 'Enter play');
  await pty.press('n', 'Beginner, easy');
  expect(await pty.quit()).toBe(0);
});

test("a course game's win leads back to the course", async () => {
  const env = { PETAK_HOME: newFolder() };
  const { mineCells } = JSON.parse(petak('generate --grade easy --seed a --json').stdout);
  const safe = Array.from({ length: 81 }, (_, cell) => [cell % 9, Math.floor(cell / 9)])
    .filter((cell) => !mineCells.some((mine) => `${mine}` === `${cell}`))
    .map((cell) => `${cell.join(' ')}\n`);
  petak('mines --grade easy --seed a', { env, input: safe.join('') });
  const [{ id }] = jsonLines(petak('history --json', { env }).stdout);
  const pty = await start(`resume ${id}`, { env, wanted: '> back to the course' });
  await pty.press('>', 'Test out');
});
