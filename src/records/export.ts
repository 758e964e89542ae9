import { toProblem } from '../core/error.ts';
import type { ArchivedGame, Chunks } from './archive-reader.ts';
import { parseArchivedGame, splitArchive } from './archive-reader.ts';
import type { AttemptLine } from './attempt.ts';
import { tryParseAttemptLine } from './attempt.ts';
import { continues, RelatedIds, withPathFrom } from './copies.ts';
import type { GameRecord } from './record.ts';
import { formatRecord } from './record.ts';
import type { RecordStore, Warn } from './record-store.ts';
import { readOrWarn } from './record-store.ts';
import { createYielder } from './yielder.ts';

/**
 * Every game of the history as one file, a record at a time: join the pieces, or write them in turn. `paths` holds
 * what `readEarlierExport` found.
 */
export async function* exportArchive(
  store: RecordStore,
  warn: Warn,
  paths?: ReadonlyMap<string, string>,
): AsyncGenerator<string> {
  const yieldIfDue = createYielder();
  for (const id of (await store.ids()).toSorted()) {
    const record = await readOrWarn(store, id, warn);
    if (record) yield paths?.get(id) ?? formatRecord(record);
    await yieldIfDue();
  }
}

/** What an earlier export has and the store lacks, whole games aside. */
export interface EarlierExport {
  /** The line of each attempt that is not stored. A damaged one is kept as it is. */
  readonly attempts: readonly string[];
  /** By id, the text of each stored game with the pointer's path that only the export has for it. */
  readonly paths: ReadonlyMap<string, string>;
}

/** `stored` are the store's attempts. `onGame` gets the text of each game. */
export async function readEarlierExport(
  store: RecordStore,
  stored: readonly AttemptLine[],
  earlier: Chunks,
  onGame: (text: string) => void,
): Promise<EarlierExport> {
  const related = new RelatedIds(await store.ids());
  const keys = new Set(stored.map(({ key }) => key));
  const attempts: string[] = [];
  const paths = new Map<string, string>();
  const yieldIfDue = createYielder();
  const games = splitArchive(earlier, ({ text }) => {
    const key = tryParseAttemptLine(text)?.key ?? text;
    if (!keys.has(key)) attempts.push(`${text}\n`);
    keys.add(key);
  });
  for await (const game of games) {
    const text = gameText(game);
    onGame(text);
    const record = text.includes('"pointer"') ? tryParse(game) : undefined;
    const found = record && (await findStored(record, related, store));
    const whole = found && withPathFrom(found, record);
    if (whole && whole !== found) paths.set(whole.header.id, formatRecord(whole));
    await yieldIfDue();
  }
  return { attempts, paths };
}

const gameText = ({ lines }: ArchivedGame) => `${lines.map(({ text }) => text).join('\n')}\n`;

/** The stored game that has all of a record's actions. */
async function findStored(
  record: GameRecord,
  related: RelatedIds,
  store: RecordStore,
): Promise<GameRecord | undefined> {
  for (const id of related.find(record.header.id)) {
    const stored = await readOrWarn(store, id, () => {});
    if (stored && continues(stored, record)) return stored;
  }
  return undefined;
}

/**
 * The text of each game of an earlier export that a new export of the store would not hold in full.
 * `wasExported` spares reading the usual game, whose text has not changed.
 */
export async function* gamesMissingFrom(
  store: RecordStore,
  earlier: Chunks,
  wasExported: (text: string) => boolean,
): AsyncGenerator<string> {
  const related = new RelatedIds(await store.ids());
  const yieldIfDue = createYielder();
  for await (const game of splitArchive(earlier)) {
    await yieldIfDue();
    const text = gameText(game);
    if (wasExported(text)) continue;
    const record = tryParse(game);
    // One that this version cannot read is kept line for line, for whoever can.
    if (!record) yield text;
    else if (!(await findStored(record, related, store))) yield formatRecord(record);
  }
}

/** Attempts as an export holds them. They go above the games, where Petak 1.0 takes them for a title. */
export function formatAttempts(lines: readonly AttemptLine[]): string {
  return lines
    .toSorted((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ text }) => `${text}\n`)
    .join('');
}

function tryParse(game: ArchivedGame): GameRecord | undefined {
  try {
    return parseArchivedGame(game);
  } catch (error) {
    toProblem(error);
    return undefined;
  }
}
