import type { GameFindings } from './findings.ts';

/*
 * What a move's time is fitted on. A move here is an opening or a chord together with the flags before it: nothing new
 * is shown in between, and a player who flags does the thinking before the flag.
 */

const OPEN = 0;
const CHORD = 1;
const FLAG = 2;
/** The logarithm of the distance, as in Fitts's law. */
const DISTANCE = 3;
/** The distance itself, and as arrow keys walk it; then a change of slope at each of `BENDS`. */
const STRAIGHT = 4;
const WALKED = 5;
const FIRST_BEND = 6;
const BENDS = [2, 4, 8, 16];
const RETURN = 10;
const UNUSED_FLAG = 11;
const WASTED_CLICK = 12;
/** Each kind of reasoning has a column from here on. */
export const FIRST_REASONING = 13;

/** The columns that only refine the curve of time by distance. With few moves they would fit noise. */
export const FINE_DISTANCE = [STRAIGHT, WALKED, ...BENDS.map((_, bend) => FIRST_BEND + bend)];

/** What a move's features are owed to. Each kind of reasoning is a cause too, numbered by its column. */
export const CAUSES = { clicks: 0, travel: 1, detours: 2, returns: 3, unusedFlags: 4, wastedClicks: 5 };

const BEND_LOGS = BENDS.map((cells) => Math.log2((1 + cells) / 2));

/** Calls `visit` with the first and last action of each move after the start, and its milliseconds. */
export function forEachMove(
  { verbs, gaps, start }: GameFindings,
  visit: (first: number, last: number, ms: number) => void,
): void {
  for (let action = start, first = start, ms = 0; action < verbs.length; action++) {
    ms += gaps[action];
    if (verbs[action] !== 'o' && verbs[action] !== 'c') continue;
    visit(first, action, ms);
    first = action + 1;
    ms = 0;
  }
}

/** Reads the moves of one game as rows of the fit. */
export class MoveFeatures {
  readonly #game: GameFindings;
  readonly #columns: Uint8Array;

  constructor(game: GameFindings, column: (reasoning: GameFindings['reasoning'][number]) => number) {
    this.#game = game;
    this.#columns = new Uint8Array(game.verbs.length);
    for (const reasoning of game.reasoning) this.#columns[reasoning.action] = column(reasoning);
  }

  /** Adds each feature of a move to the vector of its cause. With one vector for all causes, that is the move's row. */
  add(first: number, last: number, byCause: readonly Float64Array[]): void {
    const { verbs, wasted, nearer, returns } = this.#game;
    const isReturn = returns.includes(last);
    const travel = byCause[isReturn ? CAUSES.returns : CAUSES.travel];
    const unused = byCause[CAUSES.unusedFlags];
    let from = first - 1;
    let longest = 0;
    for (let action = first; action <= last; action++) {
      const verb = verbs[action];
      byCause[CAUSES.wastedClicks][WASTED_CLICK] += wasted[action];
      // Unused flags answer for the way by them, less the direct way that was needed anyhow.
      if (verb === 'u' || from !== action - 1) this.#addWay(unused, action - 1, action, 1);
      if (verb === 'u') {
        unused[UNUSED_FLAG]++;
        continue;
      }
      if (from !== action - 1) this.#addWay(unused, from, action, -1);
      longest = Math.max(longest, this.#addWay(travel, from, action, 1));
      byCause[CAUSES.clicks][verb === 'o' ? OPEN : verb === 'c' ? CHORD : FLAG]++;
      from = action;
    }
    if (isReturn) travel[RETURN]++;
    if (nearer[last] > 0 && byCause[CAUSES.detours] !== travel) {
      moveDistance(travel, byCause[CAUSES.detours], longest);
      moveDistance(byCause[CAUSES.detours], travel, Math.sqrt(nearer[last]));
    }
    const column = this.#columns[last];
    if (column > 0) byCause[column][column]++;
  }

  /** Returns the distance. */
  #addWay(to: Float64Array, start: number, end: number, sign: number): number {
    const { cells, width } = this.#game;
    const dx = Math.abs((cells[start] % width) - (cells[end] % width));
    const dy = Math.abs(Math.floor(cells[start] / width) - Math.floor(cells[end] / width));
    const distance = Math.sqrt(dx * dx + dy * dy);
    addDistance(to, distance, dx + dy, sign);
    return distance;
  }
}

/** Only a length is known here, so it is walked as a way of that length is on average: 4/π times as far. */
function moveDistance(from: Float64Array, to: Float64Array, distance: number): void {
  const walked = Math.round((distance * 4) / Math.PI);
  addDistance(from, distance, walked, -1);
  addDistance(to, distance, walked, 1);
}

/** The way to the next cell is part of any click, so travel begins beyond it. */
function addDistance(to: Float64Array, distance: number, walked: number, sign: number): void {
  if (distance <= 1) return;
  const log = Math.log2((1 + distance) / 2);
  to[DISTANCE] += sign * log;
  to[STRAIGHT] += sign * (distance - 1);
  to[WALKED] += sign * (walked - 1);
  for (let bend = 0; bend < BENDS.length && log > BEND_LOGS[bend]; bend++)
    to[FIRST_BEND + bend] += sign * (log - BEND_LOGS[bend]);
}
