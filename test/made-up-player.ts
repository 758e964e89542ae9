import { type Cell, cellAt, cellIndex, neighbours } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import type { RecordEntry } from '../src/core/record-entry.ts';
import { mines } from '../src/games/mines/game.ts';
import { decodeLayout } from '../src/games/mines/layout.ts';
import type { PatternName, PatternTier } from '../src/games/mines/patterns/catalogue.ts';
import { classifyCell } from '../src/games/mines/patterns/classify.ts';
import { positionTier, readKnowledge } from '../src/games/mines/patterns/tiers.ts';
import { isOpen } from '../src/games/mines/position.ts';
import type { BoardSize } from '../src/games/mines/settings.ts';
import { Match } from '../src/records/match.ts';
import type { GameRecord } from '../src/records/record.ts';

/** With no habits, the player opens the nearest of the easiest safe cells, is never unlucky, and pays only for distance. */
export interface Habits {
  /** Extra milliseconds for a move of this tier or pattern. */
  readonly slow?: Partial<Record<PatternTier | PatternName, number>>;
  /** The chances, at each move, of going to any safe cell, wasting a click, flagging a mine, and opening one. */
  readonly wanders?: number;
  readonly wastes?: number;
  readonly flags?: number;
  readonly slips?: number;
  /** Walks with arrow keys, and the record counts no clicks. */
  readonly keyboard?: boolean;
}

const WASTED_CLICK_MS = 220;
const CLICK_MS = 250;

export interface MadeUpGame {
  readonly record: GameRecord;
  /** The milliseconds that were really spent on these, before noise. */
  readonly spent: { travel: number; slow: number; wasted: number; flags: number };
}

/** The game is played on day `day` of 2025, at a tempo of its own. */
export function madeUpGame(size: BoardSize, seed: string, habits: Habits = {}, day = 0): MadeUpGame {
  const random = new Random(seed, 'player');
  const chance = () => random.below(1e6) / 1e6;
  const match = Match.start(mines, size, { seed });
  const tempo = 0.85 + 0.3 * chance();
  const spent = { travel: 0, slow: 0, wasted: 0, flags: 0 };
  const clicks = { left: 1, right: 0, chord: 0 };
  let at: Cell = [size.width >> 1, size.height >> 1];
  match.play(`open ${at.join(' ')}`);
  const entries: RecordEntry[] = [{ ...match.record.entries[0], ms: 0, ...counted() }];
  const layout = decodeLayout(entries[0].layout ?? '', size);
  const knowledge = readKnowledge(match.position());

  function counted() {
    return habits.keyboard ? {} : { clicks: { ...clicks } };
  }
  function travelMs(from: Cell, to: Cell): number {
    const [dx, dy] = [Math.abs(from[0] - to[0]), Math.abs(from[1] - to[1])];
    return habits.keyboard ? 90 * (dx + dy - 1) : 350 * Math.log2((1 + Math.hypot(dx, dy)) / 2);
  }
  function act(verb: 'open' | 'flag', cell: Cell, extraMs: number): void {
    // Like real waits, the noise has a long tail.
    const noise = 0.6 - 0.4 * Math.log(1 - chance());
    const ms = Math.round(tempo * noise * (CLICK_MS + travelMs(at, cell) + extraMs));
    clicks[verb === 'open' ? 'left' : 'right']++;
    const action = `${verb} ${cell.join(' ')}`;
    match.play(action);
    entries.push({ ms: entries[entries.length - 1].ms + ms, action, ...counted() });
    at = cell;
  }
  const shown = (cell: number) => match.position().rows[Math.floor(cell / size.width)][cell % size.width];
  const mineBeside = () =>
    neighbours(size, cellIndex(size, at)).find((cell) => layout[cell] && shown(cell) === '?');

  while (match.outcome === 'unfinished') {
    const position = match.position();
    knowledge.read(position.rows);
    const found = positionTier(knowledge);
    const covered = () =>
      [...layout.keys()].filter((cell) => !layout[cell] && !isOpen(shown(cell).charCodeAt(0)));
    const safe = (found?.safe.map((index) => knowledge.unpaddedIndex(index)) ?? covered()).map((cell) =>
      cellAt(size, cell),
    );
    const distance = ([x, y]: Cell) => Math.hypot(x - at[0], y - at[1]);
    const cell =
      chance() < (habits.wanders ?? 0)
        ? random.pick(safe)
        : safe.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    const mine = mineBeside();
    if (mine !== undefined && chance() < (habits.slips ?? 0)) {
      act('open', cellAt(size, mine), 0);
      break;
    }
    const direct = travelMs(at, cell);
    spent.travel += tempo * direct;
    if (mine !== undefined && chance() < (habits.flags ?? 0)) {
      const flag = cellAt(size, mine);
      spent.flags += tempo * (CLICK_MS + travelMs(at, flag) + travelMs(flag, cell) - direct);
      act('flag', flag, 0);
    }
    const tier = found?.tier ?? 'guessing';
    const pattern = habits.slow && tier !== 'one-number' ? classifyCell(position, cell)?.pattern : undefined;
    const slow = (habits.slow?.[tier] ?? 0) + ((pattern && habits.slow?.[pattern]) ?? 0);
    const wasted = chance() < (habits.wastes ?? 0) ? WASTED_CLICK_MS : 0;
    if (wasted) clicks.chord++;
    spent.slow += tempo * slow;
    spent.wasted += tempo * wasted;
    act('open', cell, slow + wasted);
  }
  const date = new Date(Date.UTC(2025, 0, 1 + day, 12)).toISOString();
  return { record: { header: { ...match.header, id: `game-${seed}`, date }, entries }, spent };
}

/** One game a day, from day `from` on. */
export function madeUpGames(count: number, size: BoardSize, habits: Habits = {}, from = 0): MadeUpGame[] {
  return Array.from({ length: count }, (_, at) => madeUpGame(size, `${from + at}`, habits, from + at));
}
