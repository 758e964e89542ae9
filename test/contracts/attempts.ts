import { expect, test } from 'vitest';
import { AttemptLog } from '../../src/app/attempt-log.ts';
import { parseAttemptLine } from '../../src/records/attempt.ts';
import { formatAttempts } from '../../src/records/export.ts';
import { importArchive } from '../../src/records/import.ts';

export const attemptLine = (key, more = {}) =>
  parseAttemptLine(
    JSON.stringify({
      petakAttempt: 1,
      key,
      date: '2026-03-01T09:00:00.000Z',
      game: 'mines',
      kind: 'lesson',
      solved: true,
      ms: 5,
      ...more,
    }),
  );

const keys = async (store) => (await store.read(expect.unreachable)).map(({ key }) => key).sort();

/** What every `AttemptStore` promises. `newPlace().open()` gives a `GameStore` on one empty place. */
export function testAttemptStore(newPlace) {
  test('attempts outlast their store, and one that is added twice counts once', async () => {
    const place = newPlace();
    expect(await keys(place.open().attempts)).toEqual([]);
    expect(await place.open().attempts.add(['a', 'b', 'a'].map((key) => attemptLine(key)))).toBe(2);
    expect(await place.open().attempts.add(['b', 'c'].map((key) => attemptLine(key, { ms: 9 })))).toBe(1);
    const read = await place.open().attempts.read(expect.unreachable);
    expect(read.map(({ attempt }) => attempt.ms)).toEqual([5, 5, 9]);
  });

  test('two writers lose nothing of each other', async () => {
    const place = newPlace();
    const stores = [place.open().attempts, place.open().attempts];
    const added = await Promise.all(
      Array.from({ length: 20 }, (_, n) => stores[n % 2].add([attemptLine(`k${n}`), attemptLine('shared')])),
    );
    expect(added.reduce((a, b) => a + b)).toBe(21);
    for (const store of stores) expect(await keys(store)).toHaveLength(21);
  });

  test('what a newer Petak wrote moves on unchanged, and merging twice adds nothing', async () => {
    const lines = [
      attemptLine('a', { mood: 'calm' }),
      attemptLine('b', { petakAttempt: 2, ms: 'long' }),
      attemptLine('c', { kind: 'duel' }),
    ];
    const file = formatAttempts(lines);
    const store = newPlace().open();
    const merge = () => importArchive([new TextEncoder().encode(file)], store, { warn: expect.unreachable });
    expect(await merge()).toMatchObject({ attempts: 3, refused: [] });
    expect(await merge()).toMatchObject({ attempts: 0, refused: [] });
    const log = new AttemptLog(store.attempts);
    expect(formatAttempts(await log.load(expect.unreachable))).toBe(file);
    expect(log.attempts.value.map(({ key }) => key)).toEqual(['a']);
  });
}
