import * as v from 'valibot';
import type { Clicks } from '../core/coach.ts';
import { excerpt, type Fail, type Problem, raise, toProblem } from '../core/error.ts';
import { validate, wholeNumber } from '../core/schema.ts';
import { type NumberedLine, splitLines } from '../core/text-file.ts';
import { GAMES, type GameName, parseGameName } from '../games/list.ts';

export const RECORD_VERSION = 1;

/** The first line of a record. docs/records.md describes the format. */
export interface RecordHeader {
  /** The version of the record format. */
  readonly petak: number;
  /** Lower-case letters, digits and hyphens, so that it is a safe file name everywhere. */
  readonly id: string;
  readonly game: GameName;
  readonly rules: number;
  readonly settings: object;
  readonly seed: string;
  /** When the game began, in ISO 8601 and UTC. */
  readonly date: string;
  /** The player had seen this board before, so the game counts as assisted. */
  readonly retry?: boolean;
  /** For another program's replay: its format, and its own time. */
  readonly source?: { readonly format: string; readonly seconds: number };
}

/** A later line of a record. */
export interface RecordEntry {
  /** The game's clock. */
  readonly ms: number;
  /** An action, `undo`, `stop` or `hint`. An entry without one only notes the clock and the clicks. */
  readonly action?: string;
  /** The mines, on the action that laid them. */
  readonly layout?: string;
  /** Running totals, where the game was played with a mouse. */
  readonly clicks?: Clicks;
}

export interface GameRecord {
  readonly header: RecordHeader;
  readonly entries: readonly RecordEntry[];
}

export type RecordProblem =
  | { code: 'not-a-record' }
  | { code: 'newer-record'; game?: string }
  | { code: 'not-json' }
  | { code: 'on-line'; line: number; cause: Problem };
const fail: Fail<RecordProblem> = raise;

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);

const headerSchema = v.object({
  petak: v.literal(RECORD_VERSION),
  id: v.pipe(v.string(), v.regex(/^[a-z0-9][a-z0-9-]{0,79}$/)),
  game: v.string(),
  rules: wholeNumber(1, Infinity),
  settings: v.looseObject({}),
  seed: v.string(),
  date: v.pipe(
    v.string(),
    v.isoTimestamp(),
    v.check((date) => !Number.isNaN(Date.parse(date))),
  ),
  retry: v.optional(v.boolean()),
  source: v.optional(
    v.object({ format: v.string(), seconds: v.pipe(v.number(), v.finite(), v.minValue(0)) }),
  ),
});

const entrySchema = v.object({
  ms: count,
  action: v.optional(v.string()),
  layout: v.optional(v.string()),
  clicks: v.optional(v.object({ left: count, right: count, chord: count })),
});

/** One line of a record, with its line break. Saving an action is appending this. */
export function formatLine(line: RecordHeader | RecordEntry): string {
  return `${JSON.stringify(line)}\n`;
}

export function formatRecord({ header, entries }: GameRecord): string {
  return formatLine(header) + entries.map(formatLine).join('');
}

export function isHeaderLine({ text }: NumberedLine): boolean {
  return text.startsWith('{') && /"petak"\s*:/.test(text);
}

/** Reads a record. It checks each line's form; `replay` checks that the actions are legal. */
export function parseRecord(text: string): GameRecord {
  return parseRecordLines(splitLines(text));
}

/** Text above the header is taken for a title. A torn last line is dropped: its action was never acknowledged. */
export function parseRecordLines(lines: readonly NumberedLine[]): GameRecord {
  const first = lines.findIndex(({ text }) => text.startsWith('{'));
  if (first < 0 || !isHeaderLine(lines[first])) fail({ code: 'not-a-record' });
  const header = readHeader(lines[first]);
  const body = lines.slice(first + 1);
  const last = body.at(-1);
  if (last && isTorn(last)) body.pop();
  return { header, entries: body.map((line) => readLine(line, (data) => validate(entrySchema, data))) };
}

/** Cut short, or no entry at all. One that closes all its braces was written whole, and has been damaged since. */
function isTorn({ text }: NumberedLine): boolean {
  const isWhole = text.startsWith('{') && text.split('{').length === text.split('}').length;
  return !isWhole && parseJson(text) === undefined;
}

function readHeader(line: NumberedLine): RecordHeader {
  // Asked first, since a newer version may have changed any other field, or added a game.
  const { petak, game, rules } = readLine(line, (data) =>
    validate(
      v.object({ petak: v.number(), game: v.optional(v.unknown()), rules: v.optional(v.unknown()) }),
      data,
    ),
  );
  if (petak > RECORD_VERSION) fail({ code: 'newer-record' });
  if (typeof game === 'string' && typeof rules === 'number') {
    const known = Object.values(GAMES).find(({ name }) => name === game.toLowerCase());
    if (!known) fail({ code: 'newer-record', game: excerpt(game) });
    if (rules > known.rulesVersion) fail({ code: 'newer-record' });
  }
  return readLine(line, (data) => {
    const header = validate(headerSchema, data);
    const name = parseGameName(header.game);
    return { ...header, game: name, settings: GAMES[name].checkSettings(header.settings) };
  });
}

/** Reads one line of JSON Lines, and names the line in any problem. */
export function readLine<T>({ number, text }: NumberedLine, read: (data: unknown) => T): T {
  try {
    const data = parseJson(text);
    return data === undefined ? fail({ code: 'not-json' }) : read(data);
  } catch (error) {
    return fail({ code: 'on-line', line: number, cause: toProblem(error) });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
