import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeShareRecord, packRecord, startSharedBoard, unpackRecord } from '../src/records/link.ts';
import { Match } from '../src/records/match.ts';
import { playedGame } from '../src/records/played-game.ts';
import { parseRecord } from '../src/records/record.ts';
import { readFixture } from './fixture.ts';
import { FIXED_DATE, jsonLines, newFolder, petak } from './petak.ts';

const record = parseRecord(readFixture('expedition-v2.jsonl'));
const actions = record.entries.map(({ action }) => action).filter((action) => action !== 'hint');
const FIXTURE = 'minefield --expedition --seed fixture';

test('a version 2 record still replays through the same positions to its win', () => {
  const match = Match.replay(record);
  expect([match.outcome, match.score()]).toMatchInlineSnapshot(`
    [
      "won",
      {
        "fields": 8,
        "health": 91,
        "kills": 67,
      },
    ]
  `);
  const hash = createHash('sha256');
  for (const { after } of playedGame(record).moves)
    hash.update(JSON.stringify([after.rows, after.robot.health, after.roaches.map(({ x, y }) => [x, y])]));
  expect(hash.digest('hex').slice(0, 16)).toMatchInlineSnapshot(`"b21a26e21d55ade4"`);
});

test('a link shares the same run from its start', async () => {
  const shared = startSharedBoard(
    await unpackRecord(await packRecord(makeShareRecord(Match.replay(record)))),
  );
  expect(shared.position()).toEqual(Match.replay({ ...record, entries: [] }).position());
});

test('a run is left at a choice, resumed in Indonesian, won, reviewed, and counted apart from the endless mode', () => {
  const env = { PETAK_HOME: newFolder() };
  const unaided = actions.slice(4);
  const choice = unaided.findIndex((action) => action.startsWith('take'));
  const first = petak(FIXTURE, { env, input: `${unaided.slice(0, choice).join('\n')}\nwait\nquit\n` }).stdout;
  expect(first).toContain('Field 1 is clear!');
  expect(first).toContain(`Take an upgrade:\n  1  take `);
  expect(first).toContain('The field is clear. To go on, choose "take ');
  expect(first).toMatch(/^[\n -~]*$/);

  const rest = unaided.slice(choice).join('\n').replaceAll('take', 'ambil');
  const second = petak('resume --lang id', { env, input: `${rest}\n` }).stdout;
  expect(second).toContain('Ada musuh baru. Ratu:');
  expect(second).toContain('Kamu menang');
  expect(petak('review', { env }).stdout).toContain('The robot killed the queen');

  petak('minefield', { env, input: 'stop\n' });
  const [run, endless] = jsonLines(petak('history --json', { env }).stdout);
  expect(run).toMatchObject({ level: 'expedition normal', outcome: 'won', fields: 8 });
  expect(endless).not.toHaveProperty('fields');
  const { stdout } = petak('history', { env });
  expect(stdout).toMatch(new RegExp(`Best run\nExpedition, normal .* 8 fields, ${run.health} health`));
  expect(stdout).toMatch(/Mean kills\nEndless/);
});

test('"stand by" is stored as ordinary waits, and shows the board once', () => {
  const env = { PETAK_HOME: newFolder() };
  const { stdout } = petak('minefield --seed lesson-189', { env, input: 'stand by\nstop\n' });
  const waits = stdout.match(/The robot waits/g).length;
  expect(waits).toBeGreaterThan(3);
  expect(stdout.match(/Wave: 1/g)).toHaveLength(3);
  const [{ moves }] = jsonLines(petak('review --json', { env }).stdout);
  expect(moves.map(({ action }) => action)).toEqual(new Array(waits).fill('wait'));
});

test('the daily run has a difficulty, solve reads its position, and the arena gives a win rate', () => {
  const [position] = jsonLines(
    petak('minefield --expedition --daily --difficulty hard --json', { env: FIXED_DATE }).stdout,
  );
  expect(position.expedition.difficulty).toBe('hard');
  const [{ best, plan }] = jsonLines(petak('solve - --json', { input: JSON.stringify(position) }).stdout);
  expect(best).toBe(plan[0]);
  const arena = 'arena minefield --expedition --difficulty easy --bot greedy --games 3 --workers 1 --json';
  expect(jsonLines(petak(arena).stdout)[0]).toMatchObject({ winRate: 0, faultCounts: {} });
});
