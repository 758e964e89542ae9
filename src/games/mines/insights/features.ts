import { type GameFindings, JUMP } from './findings.ts';
import type { SparseRow } from './regression.ts';

/*
 * What a move's time is fitted on. A move here is an opening or a chord together with the flags before it: nothing new
 * is shown in between, and a player who flags does the thinking before the flag.
 */

const OPEN = 0;
const CHORD = 1;
const FLAG = 2;
/** The logarithm of the distance, as in Fitts's law. */
const DISTANCE = 3;
/** The Euclidean and the Manhattan distance, then a linear spline with a knot at each of `KNOTS`. */
const EUCLIDEAN = 4;
const MANHATTAN = 5;
const FIRST_KNOT = 6;
const KNOTS = [2, 4, 8, 16];
const RETURN = 10;
const UNUSED_FLAG = 11;
const WASTED_CLICK = 12;
/** Each kind of reasoning has a column from here on. */
export const FIRST_REASONING = 13;

/** The columns that only refine the curve of time by distance. With few moves they would fit noise. */
export const FINE_DISTANCE = [EUCLIDEAN, MANHATTAN, ...KNOTS.map((_, knot) => FIRST_KNOT + knot)];

/** What the time of a move is attributed to. Each kind of reasoning is a cause too, numbered by its column. */
export const CAUSES = { clicks: 0, travel: 1, detours: 2, returns: 3, unusedFlags: 4, wastedClicks: 5 };

/** Past this many terms, a new one joins any that has its cause and column. That bounds a row's length. */
const SHORT_ROW = 12;
const MOST_TERMS = SHORT_ROW + Object.keys(CAUSES).length * FIRST_REASONING + 1;
const logDistance = (cells: number) => Math.log2((1 + cells) / 2);
const KNOT_LOGS = KNOTS.map(logDistance);
/** By the square of the distance, for all the usual boards. */
const LOGS = Float64Array.from({ length: 1500 }, (_, squared) => logDistance(Math.sqrt(squared)));

/** Moves that have the same row. The actions are those of the first of them. */
export interface MoveGroup {
  readonly first: number;
  readonly last: number;
  count: number;
  /** The sum of their milliseconds, and of the squares of those. */
  ms: number;
  squares: number;
}

/** Each move after the start, in a group of its own. */
export function listMoves({ verbs, gaps, start }: GameFindings): MoveGroup[] {
  const moves: MoveGroup[] = [];
  for (let last = start, first = start, ms = 0; last < verbs.length; last++) {
    ms += gaps[last];
    if (verbs[last] !== 'o' && verbs[last] !== 'c') continue;
    moves.push({ first, last, count: 1, ms, squares: ms * ms });
    first = last + 1;
    ms = 0;
  }
  return moves;
}

/** Most moves are one plain click, whose row depends only on its offset from the last. Grouping those saves most rows. */
export function joinPlainMoves(
  game: GameFindings,
  moves: readonly MoveGroup[],
  reasoning: Uint8Array,
): MoveGroup[] {
  const { verbs, cells, width, wasted, nearer } = game;
  const byOffset: (MoveGroup | undefined)[] = new Array(2 * JUMP ** 2);
  return moves.filter((move) => {
    const { first, last } = move;
    if (first < last || wasted[last] + nearer[last] + reasoning[last] > 0) return true;
    const dx = Math.abs((cells[last] % width) - (cells[last - 1] % width));
    const dy = Math.abs(((cells[last] / width) | 0) - ((cells[last - 1] / width) | 0));
    // A jump may be a return.
    if (dx * dx + dy * dy >= JUMP ** 2) return true;
    const offset = 2 * (dx * JUMP + dy) + Number(verbs[last] === 'c');
    const group = byOffset[offset];
    if (!group) {
      byOffset[offset] = move;
      return true;
    }
    group.count++;
    group.ms += move.ms;
    group.squares += move.squares;
    return false;
  });
}

/** A move's row of the fit, with the cause of each term. One is reused for all moves, since there are millions. */
export class MoveRow implements SparseRow {
  length = 0;
  readonly causes = new Int32Array(MOST_TERMS);
  readonly columns = new Int32Array(MOST_TERMS);
  readonly values = new Float64Array(MOST_TERMS);

  /** `reasoning` is the column of the move's reasoning, or 0 if one number was enough. */
  read(game: GameFindings, first: number, last: number, reasoning: number): void {
    const { verbs, wasted, nearer, returns } = game;
    const isReturn = returns.includes(last);
    const travel = isReturn ? CAUSES.returns : CAUSES.travel;
    let from = first - 1;
    let longest = 0;
    this.length = 0;
    for (let action = first; action <= last; action++) {
      const verb = verbs[action];
      if (wasted[action] > 0) this.#add(CAUSES.wastedClicks, WASTED_CLICK, wasted[action]);
      // An unused flag is charged for the detour: the distance via the flag, minus the direct distance.
      if (verb === 'u' || from !== action - 1)
        this.#addTravel(CAUSES.unusedFlags, game, action - 1, action, 1);
      if (verb === 'u') {
        this.#add(CAUSES.unusedFlags, UNUSED_FLAG, 1);
        continue;
      }
      if (from !== action - 1) this.#addTravel(CAUSES.unusedFlags, game, from, action, -1);
      longest = Math.max(longest, this.#addTravel(travel, game, from, action, 1));
      this.#add(CAUSES.clicks, verb === 'o' ? OPEN : verb === 'c' ? CHORD : FLAG, 1);
      from = action;
    }
    if (isReturn) this.#add(travel, RETURN, 1);
    if (nearer[last] > 0) {
      this.#moveToDetours(longest, 1);
      this.#moveToDetours(nearer[last], -1);
    }
    if (reasoning > 0) this.#add(reasoning, reasoning, 1);
  }

  #add(cause: number, column: number, value: number): void {
    // A long run of flags would otherwise make a row whose cost in the fit is the square of its length.
    for (let term = 0; this.length >= SHORT_ROW && term < this.length; term++) {
      if (this.columns[term] !== column || this.causes[term] !== cause) continue;
      this.values[term] += value;
      return;
    }
    this.causes[this.length] = cause;
    this.columns[this.length] = column;
    this.values[this.length++] = value;
  }

  /** Returns the square of the distance. */
  #addTravel(
    cause: number,
    { cells, width }: GameFindings,
    start: number,
    end: number,
    sign: number,
  ): number {
    const dx = Math.abs((cells[start] % width) - (cells[end] % width));
    const dy = Math.abs(((cells[start] / width) | 0) - ((cells[end] / width) | 0));
    const squared = dx * dx + dy * dy;
    this.#addDistance(cause, squared, dx + dy, sign);
    return squared;
  }

  /** Only the Euclidean distance is known here. On average the Manhattan distance is 4/π times that. */
  #moveToDetours(squared: number, sign: number): void {
    const manhattan = Math.round((Math.sqrt(squared) * 4) / Math.PI);
    this.#addDistance(CAUSES.travel, squared, manhattan, -sign);
    this.#addDistance(CAUSES.detours, squared, manhattan, sign);
  }

  /** Moving to an adjacent cell is part of any click, so only the distance beyond that counts as travel. */
  #addDistance(cause: number, squared: number, manhattan: number, sign: number): void {
    if (squared <= 1) return;
    const distance = Math.sqrt(squared);
    const log = squared < LOGS.length ? LOGS[squared] : logDistance(distance);
    this.#add(cause, DISTANCE, sign * log);
    this.#add(cause, EUCLIDEAN, sign * (distance - 1));
    this.#add(cause, MANHATTAN, sign * (manhattan - 1));
    for (let knot = 0; knot < KNOTS.length && distance > KNOTS[knot]; knot++)
      this.#add(cause, FIRST_KNOT + knot, sign * (log - KNOT_LOGS[knot]));
  }
}
