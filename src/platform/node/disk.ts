import { linkSync, renameSync, rmSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { threadId } from 'node:worker_threads';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.PETAK_HOME || envPaths('petak', { suffix: '' }).data);
}

/** The code of a failed system call or lock, such as ENOSPC. Any other error is a bug, and is thrown on. */
export function errorCode(error: unknown): string {
  if (error instanceof Error && 'code' in error && /^E[A-Z\d]+$/.test(`${error.code}`))
    return `${error.code}`;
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
  const draft = draftPath(path);
  try {
    writeFileSync(draft, text, { flush });
    renameSync(draft, path);
  } catch (error) {
    ifPossible(() => rmSync(draft, { force: true }));
    throw error;
  }
}

/** Makes a file whole, and returns its state, or undefined if it is there already. That takes no lock: only one of two links can succeed. */
export function createFile(path: string, text: string): FileState | undefined {
  const draft = draftPath(path);
  try {
    writeFileSync(draft, text);
    const state = fileState(draft);
    // A file system without links, such as FAT, refuses too.
    return ifPossible(() => {
      linkSync(draft, path);
      return state;
    });
  } finally {
    ifPossible(() => unlinkSync(draft));
  }
}

/** Where a file is written before it takes its place. */
export const draftPath = (path: string) => `${path}.${process.pid}-${threadId}.tmp`;

export interface FileState {
  /** Differs whenever the file has been written. */
  readonly stamp: string;
  readonly modified: number;
}

export function fileState(path: string): FileState | undefined {
  const stats = ifPossible(() => statSync(path));
  return stats && { stamp: `${stats.size}@${stats.mtimeMs}`, modified: stats.mtimeMs };
}
