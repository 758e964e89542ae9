import type { PlayedGame } from '../../../core/coach.ts';
import { type Cell, cellIndex, contains, distance, neighbours, type Point } from '../../../core/grid.ts';
import { isMouseEvent, type PathEvent, pathEvents } from '../../../core/pointer-path.ts';
import type { Clicks } from '../../../core/record-entry.ts';
import { countShowing, isFlagged } from '../cells.ts';
import { CLICKS } from '../game.ts';
import { efficiency, estimateSeconds, ratio } from '../rates.ts';
import type { BoardSize } from '../settings.ts';
import type { MinesTypes } from '../types.ts';
import { parsePlayedAction } from './played-action.ts';
import { findWastedClicks, type WastedClick } from './wasted-clicks.ts';

/** A flag that no chord relied on. */
interface UnusedFlag {
  /** The move that placed it, as an index among all the moves, flags included, and among the record's entries. */
  readonly move: number;
  readonly entry: number;
  readonly cell: Cell;
}

/** The figures that competitive players compare, as ms-toollib defines them. One is null where its divisor is 0. */
export interface Counters extends Clicks {
  readonly solvedBbbv: number;
  readonly bbbvPerSecond: number | null;
  /** Clicks that opened a safe cell, chords that opened any cell, and the different mines that were flagged. */
  readonly effectiveClicks: number;
  /** Solved 3BV for each click. */
  readonly ioe: number | null;
  /** Solved 3BV for each effective click. */
  readonly throughput: number | null;
  /** The share of clicks that were effective. */
  readonly correctness: number | null;
  /** Seconds squared, over solved 3BV. Lower is better. */
  readonly rqp: number | null;
  /** Seconds to the power 1.7, over solved 3BV. Lower is better. */
  readonly qg: number | null;
  /** A score that compares across the three classic levels. Null on any other board. */
  readonly stnb: number | null;
  /** The time that the whole board would take at this speed. */
  readonly estimatedSeconds: number | null;
  /** How far the mouse went, in cell widths. Null if it was not recorded. */
  readonly path: number | null;
  /** Flags standing at the end, right or wrong. */
  readonly flagsPlaced: number;
  /** No mine was ever flagged. */
  readonly noFlag: boolean;
  readonly wastedClicks: readonly WastedClick[];
  readonly unusedFlags: readonly UnusedFlag[];
}

const STNB_FACTORS: Readonly<Record<string, number>> = { '8x8/10': 36, '16x16/40': 162, '30x16/99': 435 };

/**
 * Counts a game in one pass, with no solver. `playedGame(match.record)` gives a game that is still under way too, but
 * then only the clicks, `wastedClicks`, `flagsPlaced` and `path` may be shown: the rest would give mines away.
 */
export function gameCounters(game: PlayedGame<MinesTypes>): Counters {
  const { seconds, settings, entries, score } = game;
  const { bbbv = 0, solvedBbbv = 0 } = score;
  const { actions, openingClicks, flaggedMines, unusedFlags, firstOpening } = countMoves(game);
  // A game played with keys counts each action as the click that would have made it.
  const { left, right, chord } = game.clicks ?? actions;
  const clicks = left + right + chord;
  const effectiveClicks = openingClicks + flaggedMines;
  const qg = ratio(seconds ** 1.7, solvedBbbv);
  const events = pathEvents(entries);
  return {
    solvedBbbv,
    bbbvPerSecond: ratio(solvedBbbv, seconds),
    left,
    right,
    chord,
    effectiveClicks,
    ioe: efficiency(score, clicks),
    throughput: ratio(solvedBbbv, effectiveClicks),
    correctness: ratio(effectiveClicks, clicks),
    rqp: ratio(seconds ** 2, solvedBbbv),
    qg,
    stnb: stnb(settings, solvedBbbv / bbbv, qg),
    estimatedSeconds: estimateSeconds(score, seconds),
    path: measurePath(settings, events, firstOpening),
    flagsPlaced: countShowing(game.position, 'F'),
    noFlag: flaggedMines === 0,
    wastedClicks: findWastedClicks(settings, entries, events),
    unusedFlags,
  };
}

function stnb({ width, height, mines }: BoardSize, solvedShare: number, qg: number | null): number | null {
  const factor = STNB_FACTORS[`${width}x${height}/${mines}`];
  return factor && qg ? (factor * Math.sqrt(solvedShare)) / qg : null;
}

function countMoves({ settings, moves, reveal }: PlayedGame<MinesTypes>) {
  const actions = { left: 0, right: 0, chord: 0 };
  const unflaggedMines = new Set(reveal.mineCells.map((cell) => cellIndex(settings, cell)));
  const unused = new Set<UnusedFlag>();
  const latestFlags = new Map<number, UnusedFlag>();
  let [move, openingClicks] = [0, 0];
  let firstOpening: number | undefined;
  for (const { entry, action, before, events } of moves) {
    const { verb, cell } = parsePlayedAction(action);
    const index = cellIndex(settings, cell);
    actions[CLICKS[verb]]++;
    if (verb !== 'flag') firstOpening ??= entry;
    if (verb === 'chord' || events[0].type === 'opened') openingClicks++;
    if (events[0].type === 'flagged') {
      const flag = { move, entry, cell };
      unused.add(flag);
      latestFlags.set(index, flag);
      unflaggedMines.delete(index);
    }
    for (const other of verb === 'chord' ? neighbours(settings, index) : []) {
      const flag = latestFlags.get(other);
      if (flag && isFlagged(before, flag.cell)) unused.delete(flag);
    }
    move++;
  }
  const flaggedMines = reveal.mineCells.length - unflaggedMines.size;
  return { actions, openingClicks, flaggedMines, unusedFlags: [...unused], firstOpening };
}

/** From the click that first opened a cell. Events off the board are skipped. */
function measurePath(size: BoardSize, events: readonly PathEvent[], firstOpening = Infinity): number | null {
  let last: Point | undefined;
  let length = 0;
  for (const event of events) {
    if (!isMouseEvent(event) || !contains(size, event.x, event.y)) continue;
    if (last && event.entry > firstOpening) length += distance(last, event);
    last = event;
  }
  return last ? length : null;
}
