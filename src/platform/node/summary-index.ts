import { appendFileSync, readFileSync } from 'node:fs';
import * as v from 'valibot';
import { FAULT_KINDS } from '../../core/fault.ts';
import { OUTCOMES } from '../../core/game.ts';
import { GAME_NAMES } from '../../games/list.ts';
import type { Summary } from '../../records/summary.ts';
import { SUMMARY_VERSION } from '../../records/summary.ts';
import { ifPossible, replaceFile } from './disk.ts';

/** A summary, and the state of the record's file that it was made from. */
export interface Indexed {
  readonly stamp: string;
  readonly summary: Summary;
}

const schema: v.GenericSchema<unknown, Indexed> = v.object({
  version: v.literal(SUMMARY_VERSION),
  stamp: v.string(),
  summary: v.object({
    id: v.string(),
    game: v.picklist(GAME_NAMES),
    date: v.pipe(
      v.string(),
      v.check((date) => !Number.isNaN(Date.parse(date))),
    ),
    wallClock: v.optional(v.literal(true)),
    level: v.string(),
    seed: v.string(),
    outcome: v.picklist(OUTCOMES),
    fault: v.optional(v.picklist(FAULT_KINDS)),
    seconds: v.number(),
    score: v.record(v.string(), v.number()),
    assisted: v.boolean(),
    imported: v.boolean(),
    resumable: v.boolean(),
  }),
});

const format = (lines: readonly Indexed[]) =>
  lines.map((line) => `${JSON.stringify({ ...line, version: SUMMARY_VERSION })}\n`).join('');

/** Saves replaying every record to list them. It is only a cache: a line that is lost or wrong is made again. */
export class SummaryIndex {
  readonly #path: string;

  constructor(path: string) {
    this.#path = path;
  }

  add(line: Indexed): void {
    ifPossible(() => appendFileSync(this.#path, format([line])));
  }

  /** The last line for each id. */
  read(): Map<string, Indexed> {
    const lines = ifPossible(() => readFileSync(this.#path, 'utf8').split('\n')) ?? [];
    const index = new Map<string, Indexed>();
    for (const text of lines) {
      const line = parseLine(text);
      if (line) index.set(line.summary.id, line);
    }
    if (lines.length > index.size * 1.25 + 100) {
      ifPossible(() => replaceFile(this.#path, format([...index.values()])));
    }
    return index;
  }
}

function parseLine(text: string): Indexed | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}
