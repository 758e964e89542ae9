import { mkdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
// A thread runs only JavaScript, so this one comes from the build.
import { startWorker } from '../../../dist/platform/node/start-worker.js';
import { testStore } from '../../../test/contracts/store.ts';
import { testWorker } from '../../../test/contracts/worker.ts';
import { folderPlace } from '../../../test/folder-place.ts';
import { withLock } from './lock.ts';

describe('the data folder', () => testStore(folderPlace));
describe("Node's worker", () => testWorker(startWorker));

describe('a lock', () => {
  function lockedAt(time) {
    const path = join(folderPlace().folder, 'game');
    mkdirSync(`${path}.lock`);
    utimesSync(`${path}.lock`, time, time);
    return path;
  }

  test('that a killed process left is taken over', () => {
    expect(withLock(lockedAt(new Date(Date.now() - 60_000)), () => 'written')).toBe('written');
  });

  test('that stays fresh is never ignored', () => {
    const path = lockedAt(new Date(Date.now() + 60_000));
    expect(() => withLock(path, () => expect.unreachable())).toThrow(
      expect.objectContaining({ code: 'ELOCKED' }),
    );
  });
});
