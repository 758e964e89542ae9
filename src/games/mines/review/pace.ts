import type { PlayedGame } from '../../../core/coach.ts';
import { findOpenings } from '../bbbv.ts';
import { toLayout } from '../layout.ts';
import { isOpen } from '../position.ts';
import type { MinesTypes } from '../types.ts';

/** The time at which each unit of 3BV was solved, in rising order. Its length is the solved 3BV. */
export type Pace = readonly number[];

/** A game's solved 3BV over time. What was open from the start is solved at 0, and undone moves solve nothing. */
export function gamePace({ settings, moves, position, reveal, score }: PlayedGame<MinesTypes>): Pace {
  if (score.bbbv === undefined) return [];
  const layout = toLayout(settings, reveal.mineCells);
  const shown = position.rows.join('');
  const openedAt = new Float64Array(layout.length);
  for (let cell = 0; cell < layout.length; cell++)
    if (!isOpen(shown.charCodeAt(cell))) openedAt[cell] = Infinity;
  for (const { ms, events, undone } of moves) {
    const event = events[0];
    if (!undone && event.type === 'opened') for (const cell of event.cells) openedAt[cell] = ms;
  }
  const { openings, lone } = findOpenings(settings, layout);
  const times = openings.map((cells) => cells.reduce((last, cell) => Math.max(last, openedAt[cell]), 0));
  for (let cell = 0; cell < lone.length; cell++) if (lone[cell]) times.push(openedAt[cell]);
  return times.filter(Number.isFinite).sort((a, b) => a - b);
}

/** The 3BV that was solved at a time of the game's clock. */
export function solvedAt(pace: Pace, ms: number): number {
  return pace.findLastIndex((time) => time <= ms) + 1;
}

/** A pace with the 3BV of its whole board, so that games on different boards can be compared. */
export interface BoardPace {
  readonly pace: Pace;
  readonly bbbv: number;
  readonly seconds: number;
}

/** When a share of the board's 3BV had been solved, in seconds. Undefined if it never was. */
export function secondsToShare({ pace, bbbv, seconds }: BoardPace, share: number): number | undefined {
  // The margin keeps a share that was made by division from rounding up to the next unit.
  const needed = Math.max(1, Math.ceil(share * bbbv - 1e-9));
  if (needed > pace.length) return undefined;
  // A replay's own time can differ a little from that of its last click.
  return needed === bbbv ? seconds : pace[needed - 1] / 1000;
}
