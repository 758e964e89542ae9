import * as v from 'valibot';
import { wholeNumber } from '../core/schema.ts';

/** A pace has this many steps of equal time, and counts the cleared share of the board in 255ths. */
export const PACE_STEPS = 16;
export const PACE_SCALE = 255;
/** The longest game that can be a ghost: a day. */
export const MAX_GHOST_MS = 86_400_000;

/** An earlier game to race against. It knows how fast the board was cleared, and nothing of which cells. */
export interface Ghost {
  /** Empty if its player gave none. */
  readonly name: string;
  readonly ms: number;
  readonly won: boolean;
  readonly assisted: boolean;
  /** What was cleared at the end of each step. */
  readonly pace: readonly number[];
  /** It is the player's own best, which was set on another board. */
  readonly own?: boolean;
}

export const ghostSchema = v.object({
  name: v.pipe(v.string(), v.maxLength(64)),
  ms: wholeNumber(0, MAX_GHOST_MS),
  won: v.boolean(),
  assisted: v.boolean(),
  pace: v.pipe(v.array(wholeNumber(0, PACE_SCALE)), v.length(PACE_STEPS)),
  own: v.optional(v.boolean()),
});
