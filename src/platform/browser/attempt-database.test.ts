import { expect, test, vi } from 'vitest';
import { attemptLine, testAttemptStore } from '../../../test/contracts/attempts.ts';
import { DatabaseStore } from './database-store.ts';

function databasePlace() {
  const name = crypto.randomUUID();
  return { open: () => new DatabaseStore(name) };
}

testAttemptStore(databasePlace);

test('another tab hears of an attempt', async () => {
  const place = databasePlace();
  const heard = new Promise((resolve) => place.open().attempts.watch(() => resolve('heard')));
  await place.open().attempts.add([attemptLine('a')]);
  expect(await heard).toBe('heard');
});

test('a full database says so', async () => {
  const add = vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await expect(
    databasePlace()
      .open()
      .attempts.add([attemptLine('a')]),
  ).rejects.toMatchObject({
    problem: { code: 'attempts-not-stored', full: true },
  });
  add.mockRestore();
});
