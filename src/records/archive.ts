import { excerpt, type Fail, type Problem, raise, toProblem } from '../core/error.ts';
import { Random } from '../core/random.ts';
import { type NumberedLine, splitLines } from '../core/text-file.ts';
import { Match } from './match.ts';
import { formatRecord, type GameRecord, isHeaderLine, parseRecordLines, readLine } from './record.ts';
import { type Summary, summarize } from './summary.ts';

/** The most that an exported history may hold: about 40,000 expert games. */
export const MAX_ARCHIVE_BYTES = 256 * 1024 * 1024;

/** Where games are kept: files in a terminal, a database in a browser. */
export interface RecordStore {
  /** The id of every stored game. */
  ids(): Promise<readonly string[]>;
  /** Undefined for a record that cannot be read. */
  read(id: string): Promise<GameRecord | undefined>;
  /** Adds a game, or replaces the one with its id. */
  write(record: GameRecord, summary: Summary): Promise<void>;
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
const fail: Fail<ArchiveProblem> = raise;

/** The whole history as one file, a record at a time: join the pieces, or write them in turn. */
export async function* exportArchive(store: Pick<RecordStore, 'ids' | 'read'>): AsyncGenerator<string> {
  for (const id of (await store.ids()).toSorted()) {
    const record = await store.read(id);
    if (record) yield formatRecord(record);
  }
}

/** Merges an exported history, or a single record, into a store. Nothing that is stored gets lost. */
export async function importArchive(text: string, store: RecordStore): Promise<ImportResult> {
  const result: ImportResult = { added: 0, continued: 0, diverged: 0, known: 0, refused: [] };
  const families = new Map<string, string[]>();
  const relatedIds = (id: string) => {
    const family = families.get(originalId(id)) ?? [];
    families.set(originalId(id), family);
    return family;
  };
  for (const id of await store.ids()) relatedIds(id).push(id);

  const records = splitRecords(splitLines(text));
  for (const lines of records) {
    const read = readRecord(lines, lines === records.at(-1) && !/[\r\n]\s*$/.test(text.slice(-100)));
    if ('problem' in read) result.refused.push(read);
    else result[await merge(read.record, read.summary, relatedIds(read.summary.id), store)]++;
  }
  return result;
}

const COPY = /-copy-[a-z0-9]+$/;
const originalId = (id: string) => id.slice(0, id.match(COPY)?.index).slice(0, 60);

/** The record under a new id, for a game that went two ways. The same record always gets the same id. */
export function makeCopy(record: GameRecord): GameRecord {
  const random = new Random(formatRecord(record), 'copy');
  const mark = Array.from({ length: 8 }, () => random.below(36).toString(36)).join('');
  return { ...record, header: { ...record.header, id: `${originalId(record.header.id)}-copy-${mark}` } };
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

/** `family` holds the stored ids of this game and its copies: any of them may be the one that the record continues. */
async function merge(
  record: GameRecord,
  summary: Summary,
  family: string[],
  store: RecordStore,
): Promise<Exclude<keyof ImportResult, 'refused'>> {
  const saveAs = (id: string) =>
    store.write({ ...record, header: { ...record.header, id } }, { ...summary, id });
  let shorter: string | undefined;
  let hasSibling = false;
  for (const id of family) {
    const stored = await store.read(id);
    if (!stored) continue;
    if (continues(stored, record)) return 'known';
    if (continues(record, stored)) shorter ??= id;
    hasSibling = true;
  }
  if (shorter) {
    await saveAs(shorter);
    return 'continued';
  }
  const { id } = (family.includes(summary.id) ? makeCopy(record) : record).header;
  await saveAs(id);
  family.push(id);
  return hasSibling ? 'diverged' : 'added';
}

/** Whether `later` is the same game as `earlier`, with all its actions. Pauses make no difference. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return recordFingerprint(later).startsWith(recordFingerprint(earlier));
}

function recordFingerprint({ header: { game, rules, settings, seed, date }, entries }: GameRecord): string {
  const fields = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  const actions = entries
    .filter(({ action }) => action !== undefined)
    .map(({ ms, action, layout }) => [ms, action, layout]);
  return [[game, rules, fields, seed, date], ...actions].map((line) => JSON.stringify(line)).join('');
}
