import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { excerpt, fail, type Problem, toProblem } from '../core/error.ts';
import { checkFileSize, MAX_FILE_BYTES } from '../core/text-file.ts';
import { StoreError } from '../records/record-store.ts';

const REASONS: Readonly<Record<string, 'missing' | 'folder' | 'denied'>> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  ENAMETOOLONG: 'missing',
  ELOOP: 'missing',
  EISDIR: 'folder',
  EACCES: 'denied',
  EPERM: 'denied',
};

/** A file's bytes as they arrive, or standard input's for `-`. Past `limit` it is refused without reading the rest. */
export async function* readChunks(file: string, limit = Infinity): AsyncGenerator<Uint8Array> {
  try {
    if (file !== '-') checkFileSize((await stat(file)).size, limit);
    let size = 0;
    // Pipes and devices tell no size beforehand.
    for await (const chunk of file === '-'
      ? process.stdin
      : createReadStream(file, { highWaterMark: 1 << 20 })) {
      size += chunk.length;
      checkFileSize(size, limit);
      yield chunk;
    }
  } catch (error) {
    const reason = error instanceof Error && 'code' in error ? REASONS[String(error.code)] : undefined;
    if (reason) fail({ code: 'cannot-read', reason });
    throw error;
  }
}

export function readBytes(file: string): Promise<Uint8Array> {
  return buffer(readChunks(file, MAX_FILE_BYTES));
}

export function inFile(file: string, cause: Problem): Problem {
  return { code: 'in-file', file: excerpt(file, 200), cause };
}

/** Does something with a file, and names the file in any problem. */
export async function withFile<T>(file: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof StoreError) throw error;
    return fail(inFile(file, toProblem(error)));
  }
}
