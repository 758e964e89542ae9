import { PetakError } from '../core/error.ts';
import { MAX_PATH_LENGTH, pathLength } from '../core/pointer-path.ts';
import { Random } from '../core/random.ts';
import type { GameRecord } from './record.ts';
import { decodeRecord, formatRecord, parseRecord, withId } from './record.ts';

const COPY = /-copy-[a-z0-9]+$/;
export const originalId = (id: string) => id.slice(0, id.match(COPY)?.index).slice(0, 60);

/** The record under a new id, for a game that went two ways. The same record always gets the same id. */
export function makeCopy(record: GameRecord): GameRecord {
  const random = new Random(formatRecord(record), 'copy');
  const suffix = Array.from({ length: 8 }, () => random.below(36).toString(36)).join('');
  return withId(record, `${originalId(record.header.id)}-copy-${suffix}`);
}

/** Whether `later` is the same game as `earlier`, with all its actions. Pauses make no difference. */
export function continues(later: GameRecord, earlier: GameRecord): boolean {
  return recordFingerprint(later).startsWith(recordFingerprint(earlier));
}

/** The same for a record as it is stored. One that cannot be read is not continued, so it is never written over. */
export function continuesText(later: GameRecord, stored: string | Uint8Array): boolean {
  try {
    return continues(later, typeof stored === 'string' ? parseRecord(stored) : decodeRecord(stored));
  } catch (error) {
    if (error instanceof PetakError) return false;
    throw error;
  }
}

/**
 * A record with the pieces of the pointer's path that only another state of the same game has. If there are none, it
 * is the very same record.
 */
export function withPathFrom(record: GameRecord, other: GameRecord): GameRecord {
  if (pathLength(other.entries) === 0) return record;
  const pieces = new Map(entryKeys(other).map((key, index) => [key, other.entries[index].pointer]));
  const entries = entryKeys(record).map((key, index) => {
    const entry = record.entries[index];
    const pointer = entry.pointer ?? pieces.get(key);
    pieces.delete(key);
    return pointer === entry.pointer ? entry : { ...entry, pointer };
  });
  const length = pathLength(entries);
  return length > pathLength(record.entries) && length <= MAX_PATH_LENGTH ? { ...record, entries } : record;
}

/** Names each entry in a way that the pauses before it do not change. */
function entryKeys({ entries }: GameRecord): string[] {
  let actions = 0;
  return entries.map(({ ms, action }) => (action === undefined ? `${actions} ${ms}` : `${++actions}`));
}

function recordFingerprint({ header: { game, rules, settings, seed, date }, entries }: GameRecord): string {
  const fields = Object.entries(settings).sort(([a], [b]) => (a < b ? -1 : 1));
  const actions = entries
    .filter(({ action }) => action !== undefined)
    .map(({ ms, action, layout }) => [ms, action, layout]);
  return [[game, rules, fields, seed, date], ...actions].map((line) => JSON.stringify(line)).join('');
}

/** Ids by the game that they are, or are a copy of. Any of them may be the one that a record continues. */
export class RelatedIds {
  readonly #byOriginal = new Map<string, string[]>();

  constructor(ids: readonly string[]) {
    for (const id of ids) this.add(id);
  }

  add(id: string): void {
    const related = this.find(id);
    if (!related.includes(id)) this.#byOriginal.set(originalId(id), [...related, id]);
  }

  find(id: string): readonly string[] {
    return this.#byOriginal.get(originalId(id)) ?? [];
  }
}
