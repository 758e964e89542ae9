import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { type Cache, readFindings, writeFindings } from '../../app/findings-cache.ts';
import { type Problem, toProblem } from '../../core/error.ts';
import type { Findings, Origin } from '../../games/jobs.ts';
import { fileExtension } from '../../games/mines/formats/board-file.ts';
import { ifPossible } from '../../platform/node/disk.ts';
import { splitArchive } from '../../records/archive-reader.ts';
import type { Warn } from '../../records/record-store.ts';
import { createYielder } from '../../records/yielder.ts';
import { inFile, readBytes, readChunks } from '../files.ts';
import type { FoundFile } from '../find-files.ts';
import { jobs, newJobs } from '../jobs.ts';
import type { Progress } from '../progress-line.ts';
import type { Examined } from './examine-file.ts';

/** Fewer files than this do not repay starting a second thread. A third would take too much memory. */
const FILES_FOR_TWO = 100;

type Jobs = typeof jobs;

/** A replay file, or one game of an exported history. Its key is a hash of its content, so it may be moved or copied. */
interface Piece {
  readonly key: string;
  examine(thread: Jobs): Promise<Examined>;
}

const hash = (content: string | Uint8Array) => createHash('sha1').update(content).digest('base64');

/** The findings of every game in these files, in their order. What cannot be read goes to `refuse`, and stops nothing. */
export async function findingsInFiles(
  files: readonly FoundFile[],
  cache: Cache,
  progress: Progress,
  refuse: Warn,
): Promise<(Findings & Origin)[]> {
  const found: (Findings & Origin)[][] = [];
  const waiting = files.entries();
  const yieldIfDue = createYielder();
  progress.total = files.length;
  async function readWaiting(thread: Jobs): Promise<void> {
    for (const [at, { file, problem }] of waiting) {
      const refuseFile = (cause: Problem) => refuse(inFile(file, cause));
      if (problem) refuseFile(problem);
      const games = problem ? [] : await findingsInFile(file, thread, cache, progress, refuseFile);
      found[at] = games.map((game, part) => ({ ...game, file, ...(games.length > 1 && { part: part + 1 }) }));
      progress.done++;
      await yieldIfDue();
    }
  }
  const threads = files.length >= FILES_FOR_TWO && availableParallelism() > 1 ? [jobs, newJobs()] : [jobs];
  // Each thread has two files under way, so that the next is read while it examines one.
  await Promise.all([...threads, ...threads].map(readWaiting));
  return found.flat();
}

/** A file that has not changed is not even read: the cache also holds the keys of its pieces. */
async function findingsInFile(
  file: string,
  thread: Jobs,
  cache: Cache,
  progress: Progress,
  refuse: Warn,
): Promise<Findings[]> {
  const fileKey = unchangedKey(file);
  const [known] = fileKey ? await cache.read([fileKey]) : [];
  const cached = Array.isArray(known) ? await readFindings(cache, known.map(String)) : undefined;
  if (cached?.every((findings) => findings !== undefined)) return cached.flat();

  const keys: string[] = [];
  const found: Findings[] = [];
  let isWhole = true;
  const failed = (problem: Problem) => {
    isWhole = false;
    refuse(problem);
  };
  const unreadable = (error: unknown): Examined => ({ found: [], problems: [toProblem(error)] });
  try {
    for await (const { key, examine } of pieces(file)) {
      const [kept] = await readFindings(cache, [key]);
      const piece = kept ? { found: kept, problems: [] } : await examine(thread).catch(unreadable);
      // What has a problem is not kept, so that the next run names it too.
      if (!kept && piece.problems.length === 0) await writeFindings(cache, key, piece.found);
      piece.problems.forEach(failed);
      found.push(...piece.found);
      if (keys.push(key) > 1) progress.note = `#${keys.length}`;
    }
  } catch (error) {
    failed(toProblem(error));
  }
  progress.note = undefined;
  if (fileKey && isWhole) cache.write(fileKey, keys);
  return found;
}

/** Differs whenever the file has been written. A pipe has none. */
function unchangedKey(file: string): string | undefined {
  const stats = file === '-' ? undefined : ifPossible(() => statSync(file));
  return stats?.isFile()
    ? `file ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs} ${resolve(file)}`
    : undefined;
}

async function* pieces(file: string): AsyncGenerator<Piece> {
  const extension = fileExtension(file);
  if (extension !== 'jsonl') {
    const bytes = await readBytes(file);
    yield {
      key: `${extension} ${hash(bytes)}`,
      examine: (thread) => thread.run('fileFindings', [file, bytes]),
    };
    return;
  }
  for await (const game of splitArchive(readChunks(file))) {
    const text = game.lines.map((line) => line.text).join('\n');
    yield { key: `record ${hash(text)}`, examine: (thread) => thread.run('archivedFindings', [game]) };
  }
}
