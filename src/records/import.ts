import type { Problem } from '../core/error.ts';
import { excerpt, toProblem } from '../core/error.ts';
import type { NumberedLine } from '../core/text-file.ts';
import type { Chunks } from './archive-reader.ts';
import { parseArchivedGame, splitArchive } from './archive-reader.ts';
import { type AttemptStore, parseAttemptLine } from './attempt.ts';
import { continues, makeCopy, originalId, RelatedIds, withPathFrom } from './copies.ts';
import { Match } from './match.ts';
import type { GameRecord } from './record.ts';
import { withId } from './record.ts';
import type { RecordStore, Warn } from './record-store.ts';
import { readOrWarn, StoreError } from './record-store.ts';
import { summarize } from './summary.ts';
import { createYielder } from './yielder.ts';
export interface ImportResult {
  added: number;
  /** Stored games that the file had played further. */
  continued: number;
  /** Games that went two ways from the same start. Both are kept. */
  diverged: number;
  known: number;
  /** How many of the known games gained their pointer's path. Missing if none did. */
  pathsAdded?: number;
  /** How many attempts at puzzles and lessons were new. Missing if the file held none. */
  attempts?: number;
  /** `line` is where the game begins in its file, or 1 in a file without lines. */
  readonly refused: {
    readonly file?: string;
    readonly line: number;
    readonly id?: string;
    readonly problem: Problem;
  }[];
  /** Why the import ended early. The counts are of the games that were stored before then. */
  stopped?: 'cancelled' | Problem;
  /** The id under which the last game that was read is stored. */
  lastId?: string;
}

export interface ImportOptions {
  /** Gets each stored game that cannot be read. */
  readonly warn: Warn;
  readonly signal?: AbortSignal;
  /** How many games may be on their way to the store at once. 1 if left out. */
  readonly concurrency?: number;
  /** Called after each game. */
  onProgress?(result: ImportResult): void;
}

export interface Incoming {
  readonly file?: string;
  readonly line: number;
  readonly id: string | undefined;
  read(): GameRecord;
}

export interface UnreadAttempt extends NumberedLine {
  readonly file?: string;
}

/** Merges an exported history, or a single record, into a store. Throws a `PetakError` if the file is neither. */
export function importArchive(
  chunks: Chunks,
  store: RecordStore,
  options: ImportOptions,
): Promise<ImportResult> {
  const attempts: UnreadAttempt[] = [];
  return importGames(archivedGames(chunks, attempts), store, options, attempts);
}

/** A history's games. The attempts among them are put in `attempts`. */
export async function* archivedGames(
  chunks: Chunks,
  attempts: UnreadAttempt[],
  file?: string,
): AsyncGenerator<Incoming> {
  for await (const game of splitArchive(chunks, (line) => attempts.push({ ...line, file }))) {
    const [{ number, text }] = game.lines;
    const id = /"id"\s*:\s*"([^"]*)"/.exec(text)?.[1];
    yield { file, line: number, id: id && excerpt(id, 80), read: () => parseArchivedGame(game) };
  }
}

async function importAttempts(
  lines: readonly UnreadAttempt[],
  store: AttemptStore,
  result: ImportResult,
): Promise<void> {
  const readable = lines.flatMap(({ file, number, text }) => {
    try {
      return parseAttemptLine(text);
    } catch (error) {
      result.refused.push({ file, line: number, problem: { code: 'bad-attempt', cause: toProblem(error) } });
      return [];
    }
  });
  try {
    result.attempts = await store.add(readable);
  } catch (error) {
    result.stopped = toProblem(error);
  }
}

export function importRecords(
  records: Iterable<GameRecord>,
  store: RecordStore,
  options: ImportOptions,
): Promise<ImportResult> {
  const incoming = Array.from(records, (record) => ({ line: 1, id: record.header.id, read: () => record }));
  return importGames(incoming, store, options);
}

/** `attempts` are read after the last game, so they may be gathered on the way. */
export async function importGames(
  games: AsyncIterable<Incoming> | Iterable<Incoming>,
  store: RecordStore,
  { warn, signal, onProgress, concurrency = 1 }: ImportOptions,
  attempts: readonly UnreadAttempt[] = [],
): Promise<ImportResult> {
  const result: ImportResult = { added: 0, continued: 0, diverged: 0, known: 0, refused: [] };
  const related = new RelatedIds(await store.ids());
  const yieldIfDue = createYielder();
  async function importGame({ file, line, id, read }: Incoming): Promise<void> {
    try {
      const merged = await merge(read(), related, store, warn);
      result[merged.kind]++;
      if (merged.pathAdded) result.pathsAdded = (result.pathsAdded ?? 0) + 1;
      result.lastId = merged.id;
    } catch (error) {
      if (error instanceof StoreError) result.stopped = error.problem;
      else result.refused.push({ file, line, id, problem: toProblem(error) });
    }
    onProgress?.(result);
  }

  // By original id, since a game must be stored before a copy of it can be compared with it.
  const underWay = new Map<string, Promise<void>>();
  const settle = () => Promise.all(underWay.values()).then(() => underWay.clear());
  try {
    for await (const game of games) {
      const original = originalId(game.id ?? '');
      if (underWay.size >= concurrency || underWay.has(original)) await settle();
      if (signal?.aborted) result.stopped ??= 'cancelled';
      if (result.stopped) break;
      const importing = importGame(game);
      // A bug is thrown by `settle`, which may come later.
      importing.catch(() => {});
      underWay.set(original, importing);
      await yieldIfDue();
    }
  } finally {
    await settle();
  }
  if (attempts.length > 0 && !result.stopped) await importAttempts(attempts, store.attempts, result);
  return result;
}

/** Nothing that is stored gets lost. Throws a `PetakError` if the record cannot be played. */
async function merge(
  record: GameRecord,
  related: RelatedIds,
  store: RecordStore,
  warn: Warn,
): Promise<{ kind: 'added' | 'continued' | 'diverged' | 'known'; id: string; pathAdded?: boolean }> {
  const ids = related.find(record.header.id);
  let shorter: GameRecord | undefined;
  let hasSibling = false;
  for (const id of ids) {
    const stored = await readOrWarn(store, id, warn);
    if (!stored) continue;
    if (continues(stored, record))
      return { kind: 'known', id, pathAdded: await addPath(stored, record, store) };
    if (continues(record, stored)) shorter ??= stored;
    hasSibling = true;
  }

  const summary = summarize(Match.replay(record));
  let named = shorter
    ? withId(withPathFrom(record, shorter), shorter.header.id)
    : ids.includes(summary.id)
      ? makeCopy(record)
      : record;
  // Another copy of Petak may have played the game on since it was read.
  while ((await store.add(named, { ...summary, id: named.header.id })) === 'conflict')
    named = makeCopy(named);
  related.add(named.header.id);
  return { kind: shorter ? 'continued' : hasSibling ? 'diverged' : 'added', id: named.header.id };
}

/** Gives a stored game the pointer's path that it lacks. Returns whether it gained any. */
async function addPath(stored: GameRecord, record: GameRecord, store: RecordStore): Promise<boolean> {
  const whole = withPathFrom(stored, record);
  return whole !== stored && (await store.add(whole, summarize(Match.replay(whole)))) === 'saved';
}
