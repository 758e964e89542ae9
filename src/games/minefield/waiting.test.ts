import { expect, test } from 'vitest';
import { Match } from '../../records/match.ts';
import { expeditionSettings, minefield } from './game.ts';
import { waitsUntilDecision } from './waiting.ts';

const lane = (row, ...xs) => ({
  game: 'minefield',
  width: row.length,
  height: 1,
  mines: 1,
  rows: [row],
  robot: { x: 0, y: 0, health: 200 },
  roaches: xs.map((x) => ({ x, y: 0, health: 20 })),
  wave: 1,
  kills: 0,
});

test.each([
  ['comes into range', lane('00000000001?', 10), 7],
  ['comes beside a covered cell in range', lane('001?????????', 10), 6],
  ['is in range already', lane('00000000001?', 3, 10), 1],
  ['is biting', lane('00000000001?', 1), 1],
])('waiting ends when a cockroach %s', (_, position, waits) => {
  expect(waitsUntilDecision(position)).toEqual(new Array(waits).fill('wait'));
});

test.each([[{}], [expeditionSettings('hard')]])(
  'with %j it costs no health, and saves key presses',
  (settings) => {
    let waits = 0;
    for (let seed = 0; seed < 30; seed++) {
      const match = Match.start(minefield, settings, { seed: `${seed}` });
      const { health } = match.position().robot;
      for (const action of waitsUntilDecision(match.position())) waits += Number(match.play(action).ok);
      expect(match.position().robot.health).toBe(health);
    }
    expect(waits).toBeGreaterThan(40);
  },
);
