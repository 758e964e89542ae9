import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { testStore } from '../../../test/contracts/store.ts';
import { testWorker } from '../../../test/contracts/worker.ts';
import { onBoard, playAll, randomMatch } from '../../../test/matches.ts';
import { openUnfinished } from '../../app/history.ts';
import { GAMES } from '../../games/list.ts';
import { importRecords } from '../../records/import.ts';
import { Match } from '../../records/match.ts';
import { summarize } from '../../records/summary.ts';
import { DatabaseStore } from './database-store.ts';
import { startWorker } from './start-worker.ts';

function databasePlace() {
  const name = crypto.randomUUID();
  return {
    name,
    open: () => new DatabaseStore(name),
    async plant(id, text) {
      await new DatabaseStore(name).ids();
      const database = await openDB(name);
      await database.put('pieces', text, [id, 1]);
      await database.put('games', { id, count: 1, writer: '', playedAt: 0 });
    },
  };
}

describe('the database', () => testStore(databasePlace));
describe("the browser's worker", () => testWorker(startWorker));

test('a save that a closing page could not finish is recovered from its journal', async () => {
  const [closing, next] = [databasePlace(), databasePlace()];
  const match = onBoard('*../...');
  playAll(match, 'open 1 0');
  const store = closing.open();
  const saving = store.save(match.record);
  store.journalPendingSaves();
  const key = ({ name }) => `${name}.closing.${match.header.id}`;
  localStorage.setItem(key(next), localStorage.getItem(key(closing)));
  await saving;
  expect(await next.open().read(match.header.id)).toEqual(match.record);
  expect([closing, next].map((place) => localStorage.getItem(key(place)))).toEqual([null, null]);
});

test('a read, an ending and a deletion do not overtake a move that waits for its frame', async () => {
  const store = databasePlace().open();
  const match = onBoard('*../...');
  const { id } = match.header;
  playAll(match, 'open 1 0');
  void store.save(match.record);
  expect(await store.read(id)).toEqual(match.record);
  playAll(match, 'open 0 1');
  const move = store.save(match.record);
  playAll(match, 'open 0 0');
  const saves = [move, store.save(match.record, summarize(match))];
  await store.remove(id);
  expect(await Promise.all(saves)).toEqual(['saved', 'saved']);
  expect(await store.ids()).toEqual([]);
});

test('games imported together are counted as if they came one by one', async () => {
  const records = Array.from({ length: 8 }, (_, seed) => randomMatch(GAMES.robot, `${seed}`).record);
  const shorter = { ...records[0], entries: records[0].entries.slice(0, 1) };
  const store = databasePlace().open();
  const options = { warn: expect.unreachable, concurrency: 5 };
  expect(await importRecords([shorter, ...records, records[7]], store, options)).toMatchObject({
    added: 8,
    continued: 1,
    known: 1,
    diverged: 0,
  });
  for (const record of records) expect(await store.read(record.header.id)).toEqual(record);
});

test('two ways of one game that are added at once do not overwrite each other', async () => {
  const one = onBoard('*.*./..*./*...');
  const other = Match.replay(one.record);
  playAll(one, 'flag 0 0');
  playAll(other, 'flag 2 0');
  const store = databasePlace().open();
  const adding = [one, other].map((match) => store.add(match.record, summarize(match)));
  expect(await Promise.all(adding)).toEqual(['saved', 'conflict']);
});

test('the game played last is continued, even if the clock has gone back', async () => {
  const place = databasePlace();
  const [first, second] = [onBoard('*../...'), onBoard('*../...')];
  await place.open().save(first.record);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 3_600_000);
  await place.open().save(second.record);
  clock.mockRestore();
  expect((await openUnfinished(place.open(), expect.unreachable)).header.id).toBe(second.header.id);
});
