import { mkdirSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { threadId } from 'node:worker_threads';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.PETAK_HOME || envPaths('petak', { suffix: '' }).data);
}

/** The code of a failed system call, such as ENOSPC. Any other error is a bug, and is thrown on. */
export function errorCode(error: unknown): string {
  if (error instanceof Error && 'syscall' in error && 'code' in error) return String(error.code);
  throw error;
}

/** For work that nothing depends on, such as a cache: gives undefined if the disk refuses it. */
export function ifPossible<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    errorCode(error);
    return undefined;
  }
}

/**
 * Writes a file whole or not at all. With `flush`, not even a power cut leaves it empty. The write-file-atomic
 * package takes a short write for a whole one, so on a full disk it would put half a file in a good one's place.
 */
export function replaceFile(path: string, text: string, { flush = false } = {}): void {
  const draft = `${path}.${process.pid}-${threadId}.tmp`;
  try {
    writeFileSync(draft, text, { flush });
    renameSync(draft, path);
  } catch (error) {
    ifPossible(() => rmSync(draft, { force: true }));
    throw error;
  }
}

export interface FileState {
  /** Differs whenever the file has been written. */
  readonly stamp: string;
  readonly modified: number;
}

export function fileState(path: string): FileState | undefined {
  const stats = ifPossible(() => statSync(path));
  return stats && { stamp: `${stats.size}@${stats.mtimeMs}`, modified: stats.mtimeMs };
}

/** A lock is held for one write. One that stays longer than this was left by a killed process. */
const STALE_MS = 500;

/** Keeps other copies of Petak from writing a file between our look at it and our write. */
export function withLock<T>(path: string, work: () => T): T {
  const lock = `${path}.lock`;
  const since = Date.now();
  while (!tryLock(lock)) {
    const taken = fileState(lock)?.modified ?? Date.now();
    if (Date.now() - taken > STALE_MS || Date.now() - since > 4 * STALE_MS) break;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
  }
  try {
    return work();
  } finally {
    ifPossible(() => rmdirSync(lock));
  }
}

function tryLock(lock: string): boolean {
  try {
    mkdirSync(lock);
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}
