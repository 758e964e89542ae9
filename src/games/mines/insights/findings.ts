import * as v from 'valibot';
import { PATTERN_NAMES, PATTERN_TIERS } from '../patterns/catalogue.ts';

/** Rises whenever `examineGame` or what it calls finds something else, so that cached findings are made again. */
export const FINDINGS_VERSION = 1;

/** The first four could have been avoided. */
export const LOSS_CAUSES = [
  'wrong-flag',
  'blunder',
  'needless-guess',
  'risky-guess',
  'fifty-fifty',
  'forced-guess',
] as const;
export type LossCause = (typeof LOSS_CAUSES)[number];

/** Larger boards are left out: each guess on one can take the solver a second. */
export const MAX_CELLS = 10_000;
const LEFT_OUT_REASONS = ['unfinished', 'assisted', 'too-large', 'other-game'] as const;
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number];

/** An action at least this many cells from the last one is in another area. */
export const JUMP = 4;

/** A schema for each item would take longer than all the rest of a cached run. */
const numbers = v.custom<number[]>((data) => Array.isArray(data) && data.every(Number.isInteger));
const tier = v.picklist(PATTERN_TIERS);
const pattern = v.optional(v.picklist(PATTERN_NAMES));

const gameSchema = v.object({
  id: v.string(),
  level: v.string(),
  date: v.string(),
  wallClock: v.optional(v.literal(true)),
  imported: v.boolean(),
  seconds: v.number(),
  solvedBbbv: v.number(),
  /** The share of the board's 3BV that was solved: 1 for a win. */
  progress: v.number(),
  width: v.number(),
  /** A letter for each action: `o` opens, `c` chords, `f` flags, and `u` places or removes a flag that was never used. */
  verbs: v.string(),
  /** How many actions the start took: the first click, and any guesses until there was something to read. */
  start: v.number(),
  /** For each action: its cell, the milliseconds since the one before, and the clicks wasted in that time. */
  cells: numbers,
  gaps: numbers,
  wasted: numbers,
  /** For each action: if it passed over a cell that one number proved safe, the square of that cell's distance. Or 0. */
  nearer: numbers,
  /** The actions that came back to open a cell which was left behind although one number proved it safe. */
  returns: numbers,
  /** The actions that opened a cell which no single number proved safe. */
  reasoning: v.array(v.object({ action: v.number(), tier, pattern })),
  /** What ended a lost game, at its last action, with the simplest reasoning that would have found a safe cell. */
  loss: v.optional(v.object({ cause: v.picklist(LOSS_CAUSES), tier: v.optional(tier), pattern })),
});

const schema = v.union([gameSchema, v.object({ leftOut: v.picklist(LEFT_OUT_REASONS) })]);

/** What one finished game shows, before anything is fitted. It depends on no other game, so it can be cached. */
export type GameFindings = v.InferOutput<typeof gameSchema>;
export type Findings = v.InferOutput<typeof schema>;

/** Undefined if a cache has damaged them. */
export function checkFindings(data: unknown): Findings | undefined {
  const { success, output } = v.safeParse(schema, data);
  if (!success) return undefined;
  if ('leftOut' in output) return output;
  const { verbs, cells, gaps, wasted, nearer } = output;
  return [cells, gaps, wasted, nearer].every(({ length }) => length === verbs.length) ? output : undefined;
}
