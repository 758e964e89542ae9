import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { testStore } from '../../../test/contracts/store.ts';
import { testWorker } from '../../../test/contracts/worker.ts';
import { onBoard, playAll } from '../../../test/matches.ts';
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
