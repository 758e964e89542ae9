import * as v from 'valibot';
import { excerpt, fail, toProblem } from '../core/error.ts';
import { FAULT_KINDS, type RecordedFault } from '../core/fault.ts';
import { parseJson, readLine } from '../core/json-lines.ts';
import { MAX_PATH_LENGTH, type PathProblem, pathLength, readPiece } from '../core/pointer-path.ts';
import type { RecordEntry, RecordSource } from '../core/record-entry.ts';
import { storedRules } from '../core/rules.ts';
import { validate, wholeNumber } from '../core/schema.ts';
import { decodeText, dropZeroTail, INVISIBLE, type NumberedLine, splitLines } from '../core/text-file.ts';
import { GAME_NAMES, type GameName, gameByName } from '../games/list.ts';
import { type Ghost, ghostSchema } from './ghost.ts';
import { ID_PATTERN } from './ids.ts';
import type { Migration } from './migrations.ts';
import { MIGRATIONS } from './migrations.ts';
import { timestampSchema } from './timestamp.ts';

export const RECORD_VERSION = MIGRATIONS.length + 1;

/** The first line of a record. docs/own-formats.md describes the format. */
export interface RecordHeader {
  /** The version of the record format. */
  readonly petak: number;
  /** Lower-case letters, digits and hyphens, so that it is a safe file name everywhere. */
  readonly id: string;
  readonly game: GameName;
  /** The version of the game's rules that it was played under. */
  readonly rules: number;
  readonly settings: object;
  readonly seed: string;
  /** When the game began, in ISO 8601 and UTC. */
  readonly date: string;
  /** The player had seen this board before, so the game counts as assisted. */
  readonly retry?: boolean;
  /** For a game in a live race. Its clock is the race's. */
  readonly race?: { readonly room: string; readonly round: number };
  /** @internal The board came in a link, which held its mines. */
  readonly linked?: boolean;
  /** @internal The earlier game that this one is raced against. */
  readonly ghost?: Ghost;
  /** For another program's replay. */
  readonly source?: RecordSource;
  /** The game is a bot's, and this fault stopped it. */
  readonly fault?: RecordedFault;
}

export interface GameRecord {
  readonly header: RecordHeader;
  readonly entries: readonly RecordEntry[];
}

export type RecordProblem = { code: 'not-a-record' } | PathProblem;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const headerSchema = v.object({
  petak: wholeNumber(1, RECORD_VERSION),
  id: v.pipe(v.string(), v.regex(ID_PATTERN)),
  game: v.string(),
  rules: wholeNumber(1, Infinity),
  settings: v.looseObject({}),
  seed: v.string(),
  date: timestampSchema,
  retry: v.optional(v.boolean()),
  linked: v.optional(v.boolean()),
  ghost: v.optional(ghostSchema),
  fault: v.optional(v.object({ kind: v.picklist(FAULT_KINDS), text: v.optional(v.string()) })),
  race: v.optional(v.object({ room: v.string(), round: count })),
  source: v.optional(
    v.object({
      format: v.string(),
      seconds: v.pipe(v.number(), v.finite(), v.minValue(0)),
      wallClock: v.optional(v.boolean()),
      altered: v.optional(v.boolean()),
    }),
  ),
});

const entrySchema = v.object({
  ms: count,
  action: v.optional(v.string()),
  layout: v.optional(v.string()),
  clicks: v.optional(v.object({ left: count, right: count, chord: count })),
  pointer: v.optional(v.string()),
});

/** Escaped, an invisible character in a seed survives editors, chats and Petak 1.0. */
const escapeInvisible = (json: string) =>
  json.replace(INVISIBLE, (char) => `\\u${char.charCodeAt(0).toString(16)}`);

/** One line of a record, with its line break. Saving an action is appending this. */
export function formatLine(line: RecordHeader | RecordEntry): string {
  return `${escapeInvisible(JSON.stringify(line))}\n`;
}

export function formatRecord({ header, entries }: GameRecord): string {
  return `${escapeInvisible([header, ...entries].map((line) => JSON.stringify(line)).join('\n'))}\n`;
}

export function withId({ header, entries }: GameRecord, id: string): GameRecord {
  return { header: { ...header, id }, entries };
}

/** The entries that a record has gained since `earlier` were taken from the same match. Undefined if they were not. */
export function entriesAfter(
  { entries }: GameRecord,
  earlier: readonly RecordEntry[],
): RecordEntry[] | undefined {
  return entries[earlier.length - 1] === earlier.at(-1) ? entries.slice(earlier.length) : undefined;
}

export function isHeaderLine({ text }: NumberedLine): boolean {
  return text.startsWith('{') && /"petak"\s*:/.test(text);
}

/** Reads a record of any released version, as the current one. `Match.replay` checks that its actions are legal. */
export function parseRecord(text: string): GameRecord {
  return parseRecordLines(splitLines(text));
}

/** The same for a file's bytes. */
export function decodeRecord(bytes: Uint8Array): GameRecord {
  return parseRecord(decodeText(dropZeroTail(bytes)));
}

/** Text above the header is taken for a title. A torn last line is dropped: its action was never acknowledged. */
export function parseRecordLines(lines: readonly NumberedLine[]): GameRecord {
  const first = lines.findIndex(({ text }) => text.startsWith('{'));
  if (first < 0 || !isHeaderLine(lines[first])) fail({ code: 'not-a-record' });
  const migrations = findMigrations(lines[first]);
  const migrate = (part: keyof Migration, data: unknown) =>
    migrations.reduce((older, migration) => migration[part](older), data);
  const header = readHeader(lines[first], (data) => migrate('header', data));
  const body = lines.slice(first + 1);
  const last = body.at(-1);
  if (last && isTorn(last)) body.pop();
  const entries = body.map((line) => readLine(line, (data) => checkEntry(migrate('entry', data))));
  if (pathLength(entries) > MAX_PATH_LENGTH) fail({ code: 'path-too-long', max: MAX_PATH_LENGTH });
  return { header, entries };
}

function checkEntry(data: unknown): RecordEntry {
  const entry = validate(entrySchema, data);
  if (entry.pointer !== undefined) readPiece(entry.pointer);
  return entry;
}

/** Cut short, or no entry at all. One that closes all its braces was written whole, and has been damaged since. */
function isTorn({ text }: NumberedLine): boolean {
  const isWhole = text.startsWith('{') && text.split('{').length === text.split('}').length;
  return !isWhole && parseJson(text) === undefined;
}

/** The version is read before anything else, since a newer one may have changed any other field. */
function findMigrations(header: NumberedLine): readonly Migration[] {
  const { petak } = readLine(header, (data) => validate(v.object({ petak: v.number() }), data));
  return petak > RECORD_VERSION ? fail({ code: 'newer-record' }) : MIGRATIONS.slice(petak - 1);
}

const identitySchema = v.object({ game: v.string(), rules: wholeNumber(1, Infinity) });

function readHeader(line: NumberedLine, migrate: (data: unknown) => unknown): RecordHeader {
  try {
    return readLine(line, (stored) => {
      const data = migrate(stored);
      const identity = validate(identitySchema, data);
      const game =
        GAME_NAMES.find((name) => name === identity.game.toLowerCase()) ??
        fail({ code: 'newer-record', game: excerpt(identity.game) });
      const header = validate(headerSchema, data);
      const settings = storedRules(gameByName(game), header.settings, header.rules).checkSettings(
        header.settings,
      );
      return { ...header, petak: RECORD_VERSION, game, settings };
    });
  } catch (error) {
    // A newer record is not damaged, so no line is to blame.
    const problem = toProblem(error);
    return fail(
      problem.code === 'on-line' && problem.cause.code === 'newer-record' ? problem.cause : problem,
    );
  }
}
