// A later release, made up: the record format is at version 2, and the robot's rules at version 3.
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { fixturePath, readFixture } from '../../test/fixture.ts';
import { folderPlace } from '../../test/folder-place.ts';
import { playAll, thrownProblem } from '../../test/matches.ts';
import { readHistory } from '../app/history.ts';
import { robot } from '../games/robot/game.ts';
import { Match } from './match.ts';
import { formatRecord, parseRecord } from './record.ts';

// Version 2 of the format counts a clock in half milliseconds, and renames old ids.
vi.mock('./migrations.ts', () => ({
  MIGRATIONS: [
    {
      header: (header) => ({ ...header, id: header.id.replace('old-', 'migrated-') }),
      entry: (entry) => ({ ...entry, ms: entry.ms * 2 }),
    },
  ],
}));

// Version 3 of the rules draws its cockroaches from another stream.
vi.mock('../games/robot/game.ts', async (original) => {
  const module = await original();
  const [first] = module.robot.rules;
  const third = { ...first, version: 3, start: (settings, seed) => first.start(settings, `${seed}!`) };
  return { ...module, robot: { ...module.robot, rules: [...module.robot.rules, third] } };
});

const OLD =
  '{"petak":1,"id":"old-game","game":"robot","rules":1,"settings":{"width":9,"height":9},"seed":"s","date":"2026-01-01T00:00:00Z"}\n{"ms":5,"action":"right"}\n';

describe('with the rules raised', () => {
  test('a new game takes the new rules, and an old record and its retry keep theirs', () => {
    const old = Match.replay(parseRecord(OLD));
    const fresh = Match.start(robot, old.settings, { seed: 's' });
    const underFirstRules = robot.rules[0].start(old.settings, 's');
    expect([fresh.header.rules, old.header.rules, old.retry().header.rules]).toEqual([3, 1, 1]);
    expect(old.retry().position()).toEqual(underFirstRules.position());
    expect(fresh.position()).not.toEqual(underFirstRules.position());
    underFirstRules.apply({ verb: 'right' });
    expect(old.position()).toEqual(underFirstRules.position());
    expect(Match.replay(parseRecord(formatRecord(fresh.record))).position()).toEqual(fresh.position());
  });

  test.each([
    ['"rules":1', '"rules":4'],
    ['"width"', '"mode":"maze","width"'],
    ['"petak":1', '"petak":3'],
  ])('a record with %s changed to %s is refused as newer', (from, to) => {
    const text = OLD.replace(from, to);
    expect(thrownProblem(() => parseRecord(text))).toEqual({ code: 'newer-record' });
  });

  test('a record that was never parsed is not misplayed either', () => {
    const { header, entries } = parseRecord(OLD);
    for (const newer of [{ rules: 4 }, { settings: { ...header.settings, mode: 'maze' } }])
      expect(thrownProblem(() => Match.replay({ header: { ...header, ...newer }, entries })).code).toBe(
        'newer-record',
      );
  });
});

describe('with the format raised', () => {
  test('an old record is migrated once, and written as the new version', () => {
    const record = parseRecord(OLD);
    expect(record).toMatchObject({ header: { petak: 2, id: 'migrated-game' }, entries: [{ ms: 10 }] });
    expect(parseRecord(formatRecord(record))).toEqual(record);
  });

  test("the release's data folder opens whole, and a game played on is rewritten in one version", async () => {
    const place = folderPlace();
    cpSync(fixturePath('release-1.0.0/data/games'), join(place.folder, 'games'), { recursive: true });
    const store = place.open();
    const { games, unreadable } = await readHistory(store);
    expect(unreadable).toEqual([]);
    expect(games).toHaveLength(readFixture('release-1.0.0/history.jsonl').trim().split('\n').length);
    expect(existsSync(join(place.folder, 'damaged'))).toBe(false);

    const match = await store.open(games.find(({ resumable }) => resumable).id);
    playAll(match, 'stop');
    expect(await store.save(match.record)).toBe('saved');
    expect(await place.open().read(match.header.id)).toEqual(match.record);
  });
});
