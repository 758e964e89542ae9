import type { PlayedGame } from '../../../core/coach.ts';
import type { Cell } from '../../../core/grid.ts';
import { cellDistance, cellsAt } from '../cells.ts';
import type { PatternName } from '../patterns/catalogue.ts';
import { classifyCell, classifyPosition } from '../patterns/classify.ts';
import type { MinesPosition } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import type { MinesTypes } from '../types.ts';

/** A move that came after a pause. */
export interface SlowMove {
  /** The index of its entry in the record. */
  readonly entry: number;
  /** The time since the move before. */
  readonly ms: number;
  /** How much longer that is than the player took in this game for a move as far away. */
  readonly lostMs: number;
  /**
   * What proved the safe cell at the move or closest to it; with no safe cell, the kind of guess. It and
   * `nearestSafe` are missing past the budget.
   */
  readonly pattern?: PatternName;
  /** The provably safe cell nearest the move before, with its distance from that move in cell widths. */
  readonly nearestSafe?: { readonly cell: Cell; readonly distance: number; readonly pattern: PatternName };
}

interface TimedMove {
  readonly entry: number;
  readonly ms: number;
  readonly cell: Cell;
}

/** A pause loses at least this much, and at least as much as a usual move takes. */
const MIN_LOST_MS = 500;
/** With fewer moves of a distance, their median says little, so the median of all moves is used. */
const MIN_SAMPLE = 5;
/** The longest pauses are explained: at most this many, and this many cells of board in all. */
const MOST_EXPLAINED = 50;
const CELL_BUDGET = 100_000;

/** A game's pauses in the order of play. `moves` are the game's own, in the same order. */
export function findSlowMoves(game: PlayedGame<MinesTypes>, moves: readonly TimedMove[]): SlowMove[] {
  const slow = timeMoves(moves).filter(({ ms, lostMs }) => lostMs >= Math.max(MIN_LOST_MS, ms - lostMs));
  const room = Math.min(MOST_EXPLAINED, CELL_BUDGET / (game.settings.width * game.settings.height));
  const longest = slow.toSorted((a, b) => b.lostMs - a.lostMs).slice(0, room);
  const wanted = new Set(longest.map(({ entry }) => entry));
  const positions = new Map<number, MinesPosition>();
  for (const { entry, before } of wanted.size > 0 ? game.moves : [])
    if (wanted.has(entry)) positions.set(entry, before);
  return slow.map(({ from, to, ...pause }) => {
    const position = positions.get(pause.entry);
    return { ...pause, ...(position && explainPause(position, from, to)) };
  });
}

/** Travel takes time too, so a move is compared with those of about its distance: 1, 2, 4, 8… cells. */
function timeMoves(moves: readonly TimedMove[]) {
  // Flags before the first opening take no time on the clock.
  const gaps = moves.slice(1).flatMap(({ entry, ms, cell: to }, index) => {
    const { ms: earlier, cell: from } = moves[index];
    const band = Math.round(Math.log2(Math.max(1, cellDistance(from, to))));
    return ms > 0 ? [{ entry, ms: ms - earlier, from, to, band }] : [];
  });
  const overall = median(gaps.map(({ ms }) => ms));
  const usual = new Map(
    Array.from(new Set(gaps.map(({ band }) => band)), (band) => {
      const times = gaps.filter((gap) => gap.band === band).map(({ ms }) => ms);
      return [band, times.length < MIN_SAMPLE ? overall : median(times)];
    }),
  );
  return gaps.map(({ band, ...gap }) => ({ ...gap, lostMs: gap.ms - (usual.get(band) ?? overall) }));
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
}

function explainPause(
  position: MinesPosition,
  from: Cell,
  to: Cell,
): Pick<SlowMove, 'pattern' | 'nearestSafe'> | undefined {
  const safe = cellsAt(position, analyse(position).safe);
  if (safe.length === 0) {
    const pattern = classifyPosition(position)?.pattern;
    return pattern && { pattern };
  }
  const nearestTo = (place: Cell) =>
    safe.reduce((best, cell) => (cellDistance(place, cell) < cellDistance(place, best) ? cell : best));
  const [played, cell] = [nearestTo(to), nearestTo(from)];
  const pattern = classifyCell(position, played)?.pattern;
  const nearestPattern = cell === played ? pattern : classifyCell(position, cell)?.pattern;
  if (!pattern || !nearestPattern) return undefined;
  return { pattern, nearestSafe: { cell, distance: cellDistance(from, cell), pattern: nearestPattern } };
}
