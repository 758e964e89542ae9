import { expect, test } from 'vitest';
import { Match } from '../src/records/match.ts';
import { parseRecord } from '../src/records/record.ts';
import { readFixture } from './fixture.ts';
import { FIXED_DATE, jsonLines, newFolder, petak } from './petak.ts';

const LESSON = 'minefield --seed lesson-189';
const LURE = 'wait\n'.repeat(11);

test('a version 1 record still replays to the same end', () => {
  const text = readFixture('minefield-v1.jsonl');
  const match = Match.replay(parseRecord(text));
  expect(match.position()).toMatchObject({ wave: 5, kills: 20, robot: { x: 5, y: 7, health: 0 } });
  expect(match.reveal().death).toEqual({ by: 'bite', from: { x: 5, y: 6 } });
});

test('plain mode previews an action without taking it, and then takes it', () => {
  const { stdout } = petak(LESSON, { input: `${LURE}2 2\npreview shoot 2 2\nshoot 2 2\nstop\n` });
  expect(stdout).toContain(' 1 |  0 &1 &1 &1  0');
  expect(stdout).toContain('Say which you mean: open 2 2 or shoot 2 2.');
  expect(stdout).toContain('If a mine: kills 3 cockroaches, repairs 5, clears the wave, health 200.');
  expect(stdout).toContain('A blast would cover x 1 to 3, y 1 to 3.');
  expect(stdout).toContain('Boom! The mine at (2, 2) kills 3 cockroaches. Triple kill!');
  expect(stdout).toContain('The robot killed 3 cockroaches. It reached wave 2.');
});

test('a game in Indonesian is resumed, undone across a wave, and counted in the history', () => {
  const env = { PETAK_HOME: newFolder() };
  expect(petak(`${LESSON} --lang id`, { env, input: `${LURE}tembak 2 2\nkeluar\n` }).stdout).toContain(
    'Tiga sekaligus!',
  );
  const { stdout } = petak('resume', { env, input: `undo\n${'wait\n'.repeat(40)}` });
  expect(stdout).toMatch(/Wave: 2.*Took back.*Wave: 1.*bit the robot to death/s);
  expect(jsonLines(petak('history --json', { env }).stdout)).toMatchObject([
    { game: 'minefield', outcome: 'over' },
  ]);
});

test('the daily game is the same every time, and takes no seed', () => {
  const daily = () => petak('minefield --daily', { env: FIXED_DATE }).stdout;
  expect(daily()).toMatch(/^Minefield: daily \(seed daily-2026-03-01\)/);
  expect(daily()).toBe(daily());
  expect(petak('minefield --daily --seed x').status).toBe(2);
});
