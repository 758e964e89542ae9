import { excerpt, fail, PetakError, type Problem, toProblem } from '../core/error.ts';
import { readLine } from '../core/json-lines.ts';
import { Random } from '../core/random.ts';
import { decodeText, type NumberedLine, splitLines } from '../core/text-file.ts';
import { Match } from './match.ts';
import {
  formatRecord,
  type GameRecord,
  isHeaderLine,
  parseRecord,
  parseRecordLines,
  withId,
} from './record.ts';
import { type Summary, summarize } from './summary.ts';

/** The most that an exported history may hold: about 40,000 expert games. */
export const MAX_ARCHIVE_BYTES = 256 * 1024 * 1024;

/** As much of a store as moving a history needs. */
export interface RecordStore {
  /** The id of every stored game that has been played. */
  ids(): Promise<readonly string[]>;
  /** Undefined if there is no such game. Throws a `PetakError` if it cannot be read. */
  read(id: string): Promise<GameRecord | undefined>;
  /** Adds a game from elsewhere, or extends the stored one. It writes nothing over a game that went another way. */
  add(record: GameRecord, summary: Summary): Promise<SaveResult>;
}

export type SaveResult = 'saved' | 'conflict';
export type Warn = (problem: Problem) => void;

/** For work on many games, which one unreadable game must not stop. */
export function readOrWarn(store: RecordStore, id: string, warn: Warn): Promise<GameRecord | undefined> {
  return store.read(id).catch((error) => void warn(toProblem(error)));
}

export interface ImportResult {
  added: number;
  /** Stored games that the file had played further. */
  continued: number;
  /** Games that went two ways from the same start. Both are kept. */
  diverged: number;
  known: number;
  readonly refused: { readonly line: number; readonly id?: string; readonly problem: Problem }[];
}

export type ArchiveProblem = { code: 'not-a-history' };

/** The whole history as one file, a record at a time: join the pieces, or write them in turn. */
export async function* exportArchive(store: RecordStore, warn: Warn): AsyncGenerator<string> {
  for (const id of (await store.ids()).toSorted()) {
    const record = await readOrWarn(store, id, warn);
    if (record) yield formatRecord(record);
  }
}

/** Merges an exported history, or a single record, into a store. Nothing that is stored gets lost. */
export async function importArchive(text: string, store: RecordStore, warn: Warn): Promise<ImportResult> {
  const result: ImportResult = { added: 0, continued: 0, diverged: 0, known: 0, refused: [] };
  const idsByOriginal = new Map<string, string[]>();
  const relatedIds = (id: string) => {
    const related = idsByOriginal.get(originalId(id)) ?? [];
    idsByOriginal.set(originalId(id), related);
    return related;
  };
  for (const id of await store.ids()) relatedIds(id).push(id);

  const records = splitRecords(splitLines(text));
  for (const lines of records) {
    const read = readRecord(lines, lines === records.at(-1) && !/[\r\n]\s*$/.test(text.slice(-100)));
    if ('problem' in read) result.refused.push(read);
    else result[await merge(read.record, read.summary, relatedIds(read.summary.id), store, warn)]++;
  }
  return result;
}

const COPY = /-copy-[a-z0-9]+$/;
const originalId = (id: string) => id.slice(0, id.match(COPY)?.index).slice(0, 60);

/** The record under a new id, for a game that went two ways. The same record always gets the same id. */
export function makeCopy(record: GameRecord): GameRecord {
  const random = new Random(formatRecord(record), 'copy');
  const suffix = Array.from({ length: 8 }, () => random.below(36).toString(36)).join('');
  return withId(record, `${originalId(record.header.id)}-copy-${suffix}`);
}

function splitRecords(lines: readonly NumberedLine[]): NumberedLine[][] {
  const records: NumberedLine[][] = [];
  for (const line of lines) {
    // What is left of a damaged header still starts a record, or it would spoil the one above.
    if (isHeaderLine(line) || /"(id|settings|seed)"\s*:/.test(line.text)) records.push([]);
    records.at(-1)?.push(line);
  }
  if (lines.length > 0 && !lines.some(isHeaderLine)) fail({ code: 'not-a-history' });
  return records;
}

/** Only the end of a file can be torn. Anywhere else a broken last entry is damage, not to be dropped in silence. */
function readRecord(
  lines: readonly NumberedLine[],
  mayBeTorn: boolean,
): { record: GameRecord; summary: Summary } | ImportResult['refused'][number] {
  try {
    const record = parseRecordLines(lines);
    const last = lines[lines.length - 1];
    if (!mayBeTorn && last.text.startsWith('{')) readLine(last, () => {});
    return { record, summary: summarize(Match.replay(record)) };
  } catch (error) {
    const id = /"id"\s*:\s*"([^"]*)"/.exec(lines[0].text)?.[1];
    return { line: lines[0].number, id: id && excerpt(id, 80), problem: toProblem(error) };
  }
}

/** `related` holds the stored ids of this game and its copies: any of them may be the one that the record continues. */
async function merge(
  record: GameRecord,
  summary: Summary,
  related: string[],
  store: RecordStore,
  warn: Warn,
): Promise<Exclude<keyof ImportResult, 'refused'>> {
  async function saveAs(id: string): Promise<string> {
    const named = withId(record, id);
    // Another copy of Petak may have played the game on since it was read.
    return (await store.add(named, { ...summary, id })) === 'saved' ? id : saveAs(makeCopy(named).header.id);
  }
  let shorter: string | undefined;
  let hasSibling = false;
  for (const id of related) {
    const stored = await readOrWarn(store, id, warn);
    if (!stored) continue;
    if (continues(stored, record)) return 'known';
    if (continues(record, stored)) shorter ??= id;
    hasSibling = true;
  }
  if (shorter) {
    await saveAs(shorter);
    return 'continued';
  }
  related.push(await saveAs((related.includes(summary.id) ? makeCopy(record) : record).header.id));
  return hasSibling ? 'diverged' : 'added';
}

/** Whether `later` is the same game as `earlier`, with all its actions. Pauses make no difference. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return recordFingerprint(later).startsWith(recordFingerprint(earlier));
}

/** The same for a record as it is stored. One that cannot be read is not continued, so it is never written over. */
export function continuesText(later: GameRecord, stored: string | Uint8Array): boolean {
  try {
    return continues(later, parseRecord(typeof stored === 'string' ? stored : decodeText(stored)));
  } catch (error) {
    if (error instanceof PetakError) return false;
    throw error;
  }
}

function recordFingerprint({ header: { game, rules, settings, seed, date }, entries }: GameRecord): string {
  const fields = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  const actions = entries
    .filter(({ action }) => action !== undefined)
    .map(({ ms, action, layout }) => [ms, action, layout]);
  return [[game, rules, fields, seed, date], ...actions].map((line) => JSON.stringify(line)).join('');
}
