import { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync } from 'node:fs';
import { createRequire } from 'node:module';
import { errorCode, ifPossible } from './disk.ts';

/** A lock is held for one write, so one this old was left by a killed process. proper-lockfile allows no less. */
const STALE_MS = 2000;
const RETRY_MS = 2;
/** The package copies its `fs` for every lock, so it gets only what it calls. */
const fs = { mkdirSync, realpathSync, rmdirSync, statSync, utimesSync };

/** Loaded when it is first needed, so that it does not delay the first prompt. */
function loadLockfile(): typeof import('proper-lockfile') {
  // The package would end the program on this signal, which only says that a file has reached its size limit.
  if (process.platform !== 'win32') process.on('SIGXFSZ', () => {});
  return createRequire(import.meta.url)('proper-lockfile');
}

let lockfile: ReturnType<typeof loadLockfile> | undefined;

/** Keeps other copies of Petak from writing a file between our look at it and our write. Throws if it stays locked. */
export function withLock<T>(path: string, work: () => T): T {
  const release = acquire(path);
  try {
    return work();
  } finally {
    ifPossible(release);
  }
}

/** The package retries only in its asynchronous form, and a save must also work while the process exits. */
function acquire(path: string): () => void {
  const deadline = performance.now() + 2 * STALE_MS;
  lockfile ??= loadLockfile();
  for (;;) {
    try {
      return lockfile.lockSync(path, { stale: STALE_MS, realpath: false, fs });
    } catch (error) {
      if (errorCode(error) !== 'ELOCKED' || performance.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}
