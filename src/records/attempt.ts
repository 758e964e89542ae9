import * as v from 'valibot';
import type { Problem } from '../core/error.ts';
import { fail, toProblem } from '../core/error.ts';
import { parseJson } from '../core/json-lines.ts';
import { validate, wholeNumber } from '../core/schema.ts';
import { ID_PATTERN } from './ids.ts';
import { timestampSchema } from './timestamp.ts';

export const ATTEMPT_VERSION = 1;
const ATTEMPT_KINDS = ['rated', 'practice', 'daily', 'mistake', 'storm', 'streak', 'lesson'] as const;
type AttemptKind = (typeof ATTEMPT_KINDS)[number];

const MAX_ATTEMPT_LENGTH = 4096;
/** About 400,000 attempts. */
export const MAX_ATTEMPT_LOG_BYTES = 128 * 1024 * 1024;

/** One try at a puzzle or a lesson. docs/own-formats.md describes the format. */
export interface Attempt {
  /** The version of the format. No field is called `petak`, `id`, `seed` or `settings`: those mark a game's header. */
  readonly petakAttempt: number;
  /** Tells it from every other attempt, on any device. */
  readonly key: string;
  /** When it was answered, in ISO 8601 and UTC. */
  readonly date: string;
  readonly game: string;
  readonly kind: AttemptKind;
  /** What it belongs to: a daily puzzle's day, a mistake's key, a run of Storm or Streak, or a lesson. */
  readonly subject?: string;
  readonly solved: boolean;
  /** How long it took. */
  readonly ms: number;
  /** The action that was played. Missing if the player gave up. */
  readonly answer?: string;
  readonly puzzle?: {
    readonly position: object;
    readonly tier: string;
    readonly pattern: string;
    readonly rating: number;
  };
}

/** An attempt as it is stored and moved. Its text keeps the fields that this version does not know. */
export interface AttemptLine {
  readonly key: string;
  /** JSON, without a line break. */
  readonly text: string;
  /** Missing if a newer Petak wrote it. */
  readonly attempt?: Attempt;
}

export type AttemptProblem =
  | { code: 'attempt-too-long'; max: number }
  | { code: 'bad-attempt'; cause: Problem }
  | { code: 'damaged-attempts'; count: number; file: string }
  | { code: 'cannot-save-attempts'; folder: string; reason: string }
  | { code: 'attempts-not-stored'; full: boolean };

/** Where attempts are kept. It only grows. `test/contracts/attempts.ts` tests the file and the database. */
export interface AttemptStore {
  /** Every attempt once, in no set order. `warn` hears of what cannot be read. */
  read(warn: (problem: Problem) => void): Promise<AttemptLine[]>;
  /** Stores those whose keys are new, and counts them. Throws a `StoreError` if it cannot write. */
  add(lines: readonly AttemptLine[]): Promise<number>;
  /** Calls `listener` when another tab has added some. Returns a function that ends this. */
  watch?(listener: () => void): () => void;
}

const identitySchema = v.object({
  petakAttempt: wholeNumber(1, Infinity),
  key: v.pipe(v.string(), v.regex(ID_PATTERN)),
  kind: v.optional(v.string()),
});

const attemptSchema = v.object({
  ...identitySchema.entries,
  date: timestampSchema,
  game: v.string(),
  kind: v.picklist(ATTEMPT_KINDS),
  subject: v.optional(v.string()),
  solved: v.boolean(),
  ms: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  answer: v.optional(v.string()),
  puzzle: v.optional(
    v.object({
      position: v.looseObject({}),
      tier: v.string(),
      pattern: v.string(),
      rating: wholeNumber(0, 4000),
    }),
  ),
});

export function isAttemptLine(text: string): boolean {
  return text.startsWith('{') && /"petakAttempt"\s*:/.test(text);
}

/** Throws a `PetakError` if the line is damaged. */
export function parseAttemptLine(text: string): AttemptLine {
  if (text.length > MAX_ATTEMPT_LENGTH) fail({ code: 'attempt-too-long', max: MAX_ATTEMPT_LENGTH });
  const data = parseJson(text) ?? fail({ code: 'not-json' });
  const { petakAttempt, key, kind } = validate(identitySchema, data);
  const isNewer =
    petakAttempt > ATTEMPT_VERSION || (kind !== undefined && !ATTEMPT_KINDS.some((known) => known === kind));
  return isNewer ? { key, text } : { key, text, attempt: validate(attemptSchema, data) };
}

/** Checks the attempt too, so that nothing is stored that could not be read back. */
export function makeAttemptLine(attempt: Attempt): AttemptLine {
  return parseAttemptLine(JSON.stringify(attempt));
}

/** The first line of each key, leaving out the keys of `known`. */
export function distinctAttempts(lines: readonly AttemptLine[], known: Iterable<string> = []): AttemptLine[] {
  const keys = new Set(known);
  return lines.filter(({ key }) => !keys.has(key) && keys.add(key));
}

/** The distinct attempts among some stored lines, and how many of the lines are damaged. */
export function parseAttemptLines(texts: readonly string[]): { lines: AttemptLine[]; damaged: number } {
  const lines = texts.flatMap((text) => tryParseAttemptLine(text) ?? []);
  return { lines: distinctAttempts(lines), damaged: texts.length - lines.length };
}

export function tryParseAttemptLine(text: string): AttemptLine | undefined {
  try {
    return parseAttemptLine(text);
  } catch (error) {
    toProblem(error);
    return undefined;
  }
}
