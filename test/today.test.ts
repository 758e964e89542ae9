import { expect, test } from 'vitest';
import { makeChallenge } from '../src/app/challenge/challenge.ts';
import { formatChallenge, parseChallenge } from '../src/app/challenge/link.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import { makeShareRecord, packRecord } from '../src/records/link.ts';
import { FIXED_DATE, newFolder, petak } from './petak.ts';
import { start } from './screen.ts';
import { clearBoard, openActions } from './won-game.ts';

const sent = clearBoard(LEVELS.beginner, 'won', 60_000);
const link = `http://127.0.0.1:7382/${formatChallenge(makeChallenge(sent, 'Sari'))}`;

test('the menu fits 80x24, knows a finished daily, and opens past days and grades', async () => {
  const pty = await start('', { wanted: 'Not played', env: FIXED_DATE });
  expect(pty.text).toMatch(
    /PLAY[\s\S]*Today[\s\S]*Race[\s\S]*TRAIN[\s\S]*PROGRESS[\s\S]*History[\s\S]*ANALYSE[\s\S]*BOTS/,
  );
  await pty.press('f', 'Expedition, normal, daily');
  await pty.press('xy', 'i share');
  await pty.press('m', /1 day in a row[\s\S]*Minefield +0 fields/);
  await pty.press('f', 'Your first go counts');
  expect(pty.records()).toHaveLength(1);
  await pty.press('r', 'daily, second go');
  await pty.press('m', 'Calendar');
  await pty.press('y', /Days in a row: 1[\s\S]*\d\*/);
  await pty.press('\x1b[Df', 'normal, daily 2026-02-28');
  await pty.press('m', 'By grade');
  await pty.press('51', 'Beginner, easy');
  await pty.press('m', 'All modes');
  await pty.press('95', 'Minefield  Endless');
});

test('the line-by-line menu shows the same, and a second go is a choice', () => {
  const env = { PETAK_HOME: newFolder(), ...FIXED_DATE };
  expect(petak('', { env, input: 'f\nstop\n' }).stdout).toMatch(
    /Petak 2026-03-01\nMinefield \(Expedition\): 0 fields/,
  );
  expect(petak('--lang id', { env, input: 'y\n1999-01-01\n\nf\nr\n' }).stdout).toMatch(
    /1 hari beruntun.*Ladang Ranjau: 0 ladang.*Tanggalnya harus.*percobaan pertama.*harian, percobaan ulang/s,
  );
});

test('a challenge is played line by line against the ghost, and answered', () => {
  const { stdout } = petak(['mines', '--board', link], {
    input: `${openActions(sent).slice(1).join('\n')}\n`,
  });
  expect(stdout).toMatch(/given board.*You: \d+% +Sari: \d+%.*You win by .*Send a reply/s);
  expect(parseChallenge(stdout)).toMatchObject({ ghost: { won: true }, answers: { ms: sent.ms } });
  const damaged = petak(['mines', '--board', link.slice(0, -5)]);
  expect([damaged.status, damaged.stderr]).toEqual([2, expect.stringContaining('damaged or cut short')]);
});

test('full screen, it shows both paces, who won, and a reply to copy', async () => {
  const pty = await start(['mines', '--board', link], { wanted: /You ━.*Sari ━/ });
  await pty.press('xy', 'Sari wins this one');
  await pty.press('g', 'no best at this level');
  await pty.press('\x1b', 'i reply');
  await pty.press('i', 'Send a reply');
  await pty.press('c', '#/challenge/');
  await pty.exited;
  expect(parseChallenge(pty.output.slice(pty.output.lastIndexOf('#/challenge/'))).ghost.won).toBe(false);
});

test('a reply is printed as a QR code', async () => {
  const pty = await start(['mines', '--board', link], { wanted: /You ━/ });
  await pty.press('xy', 'i reply');
  await pty.press('i', 'QR code');
  await pty.press('k', '█▀▀▀▀▀█');
  await pty.exited;
  expect(pty.output).toMatch(/█▀▀▀▀▀█.*"petak web/s);
});

test('a review reads a challenge as it reads a link to the same board', async () => {
  const board = petak(['review', `#/link/${await packRecord(makeShareRecord(sent))}`, '--json']);
  const challenge = petak(['review', `Try this: ${link}.`, '--json']);
  expect(JSON.parse(challenge.stdout)).toEqual({ ...JSON.parse(board.stdout), file: `Try this: ${link}.` });
  expect(petak(['review', link.slice(0, -5)]).stderr).toContain('damaged or cut short');
});

test("a daily's end screen leads to the day's next board", async () => {
  const pty = await start('minefield --expedition --daily', { wanted: 'daily', env: FIXED_DATE });
  await pty.press('xy', '> next: Minesweeper');
  await pty.press('>', 'Intermediate, daily');
});
