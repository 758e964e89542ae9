import { formatAction } from '../../../../core/action.ts';
import { fail } from '../../../../core/error.ts';
import { contains, neighbours, type Point, pointAt } from '../../../../core/grid.ts';

import { type PathKind, PathWriter } from '../../../../core/pointer-path.ts';
import type { Clicks } from '../../../../core/record-entry.ts';
import { boardBbbv } from '../../bbbv.ts';
import { Field } from '../../field.ts';
import { mineCount } from '../../layout.ts';
import { FLAG, isOpen, ZERO } from '../../position.ts';
import { damaged, truncated } from '../problems.ts';
import { type ClickHandlers, Mouse } from './mouse.ts';
import { CELL_SIZE, MAX_PATH_EVENTS, PATH_KINDS, type Replay, type ReplayEvent } from './replay.ts';

/** An action in Petak's notation. An entry without one only records the time and the clicks. */
interface TimedAction {
  readonly ms: number;
  readonly action?: string;
  readonly clicks: Clicks;
  readonly pointer?: string;
}

export interface PlayedReplay {
  readonly actions: readonly TimedAction[];
  readonly seconds: number;
  readonly outcome: 'won' | 'lost' | undefined;
  /** Whether the first cell opened was a mine, which shows that the program did not protect it. */
  readonly lostAtOnce: boolean;
}

/** Keeps the record of a replay under the size of file that Petak reads. */
const MAX_ACTIONS = 250_000;

/** Plays a replay's mouse events on its board, and keeps the clicks that changed something and the pointer's path. */
export function playReplay(replay: Replay): PlayedReplay {
  const game = new ReplayGame(replay);
  for (const event of replay.events) if (event.kind === 'pf') game.feed(event);
  for (const event of replay.events) if (event.kind !== 'pf' && !game.outcome) game.feed(event);
  checkClaims(replay, game.outcome);
  if (!game.outcome) game.record();
  const seconds = replay.seconds ?? game.ms / 1000;
  return {
    actions: game.actions,
    seconds,
    outcome: game.outcome,
    lostAtOnce: game.outcome === 'lost' && game.field.opened === 0,
  };
}

/** The formats' checksums are secret, so damage is detected by comparing the file's claims with its events. */
function checkClaims({ format, board, claims = {} }: Replay, outcome: 'won' | 'lost' | undefined): void {
  if (claims.ended && !outcome) truncated(format);
  if (claims.outcome && claims.outcome !== outcome) damaged(format, 'result');
  // A win has opened every safe cell, which proves the mines better than any stored figure.
  if (outcome === 'won' || !claims.bbbv) return;
  if (claims.bbbv !== boardBbbv(board)) damaged(format, 'bbbv');
}

class ReplayGame implements ClickHandlers {
  readonly field: Field;
  readonly actions: TimedAction[] = [];
  outcome: 'won' | 'lost' | undefined;
  readonly #replay: Replay;
  readonly #cellSize: number;
  readonly #safeCells: number;
  readonly #mouse = new Mouse(this);
  readonly #clicks = { left: 0, right: 0, chord: 0 };
  /** Petak has no question marks: under its rules these cells are just covered. */
  readonly #questioned = new Set<number>();
  readonly #path: PathWriter | undefined;
  #questionMarks: boolean;
  /** Where the pointer is, in cell widths. Not a `Point`: one with a fraction makes V8 store all points as floats. */
  #x = 0;
  #y = 0;
  #now = 0;
  #startedAt: number | undefined;

  constructor(replay: Replay) {
    const { board, cellSize = CELL_SIZE, questionMarks = false } = replay;
    if (!(cellSize >= 1)) damaged(replay.format, 'cell-size');
    this.#replay = replay;
    this.#cellSize = cellSize;
    this.#questionMarks = questionMarks;
    this.#safeCells = board.layout.length - mineCount(board.layout);
    this.#path = replay.events.length < MAX_PATH_EVENTS ? new PathWriter(cellSize) : undefined;
    this.field = new Field(board, board.layout);
  }

  /** The clock runs from the first cell opened. */
  get ms(): number {
    return Math.max(0, this.#now - (this.#startedAt ?? this.#now));
  }

  /** The cell that the pointer is on. */
  get #at(): Point {
    return { x: Math.floor(this.#x), y: Math.floor(this.#y) };
  }

  feed({ ms, kind, x, y }: ReplayEvent): void {
    this.#now = ms;
    this.#x = x / this.#cellSize;
    this.#y = y / this.#cellSize;
    if (kind === 'mt') this.#questionMarks = !this.#questionMarks;
    else if (kind === 'pf') this.#preflag();
    else if (kind !== 'mv') {
      const button = kind === 'l' || kind === 'r' || kind === 'm' ? this.#mouse.resolve(kind) : kind;
      this.#trace(PATH_KINDS[button]);
      this.#mouse.feed(button);
    } else if (this.#startedAt !== undefined) this.#trace('move');
  }

  open(): void {
    const cell = this.#cell();
    if (cell === undefined) return;
    if (this.#replay.superClick && isOpen(this.field.shown[cell])) this.chord();
    else this.#uncover('open', 'left');
  }

  chord(): void {
    if (this.#cell() !== undefined) this.#uncover('chord', 'chord');
  }

  mark(): boolean {
    const cell = this.#cell();
    if (cell === undefined || isOpen(this.field.shown[cell])) return false;
    if (this.#questioned.delete(cell)) {
      this.waste();
      return true;
    }
    this.#clicks.right++;
    if (!this.field.toggleFlag(cell) && this.#questionMarks) this.#questioned.add(cell);
    this.record('flag');
    return true;
  }

  waste(button: keyof Clicks = 'right'): void {
    this.#clicks[button]++;
    this.#trace(`wasted-${button}`);
  }

  record(verb?: string): void {
    this.#addEntry(verb && formatAction({ verb, at: this.#at }), this.#path?.take());
  }

  #addEntry(action: string | undefined, path?: Pick<TimedAction, 'pointer'>): void {
    // A file's times can step back a little, and a record's cannot.
    const ms = Math.max(this.ms, this.actions.at(-1)?.ms ?? 0);
    if (
      this.actions.push({ ms, ...(action && { action }), clicks: { ...this.#clicks }, ...path }) > MAX_ACTIONS
    )
      fail({ code: 'too-many-moves', max: MAX_ACTIONS });
  }

  #trace(kind: PathKind): void {
    this.#path?.add(this.ms, kind, this.#x, this.#y);
  }

  #preflag(): void {
    const cell = this.#cell() ?? damaged(this.#replay.format, 'event');
    this.#trace('right-down');
    this.#trace('right-up');
    if (this.field.shown[cell] === FLAG) this.waste();
    else this.mark();
  }

  #cell(): number | undefined {
    const { x, y } = this.#at;
    return contains(this.field, x, y) ? y * this.field.width + x : undefined;
  }

  /**
   * Takes off the flags that would stop an opening, as actions without clicks, so that the record plays by the usual
   * rules. The flags that a chord counts must stay.
   */
  #clearFlags(cells: readonly number[], chorded: number | undefined): void {
    const { field } = this;
    const counted = chorded === undefined ? [] : neighbours(field, chorded);
    const reached = field.open(cells);
    for (const cell of reached) {
      if (field.shown[cell] !== ZERO) continue;
      for (const other of neighbours(field, cell)) {
        if (field.shown[other] !== FLAG || counted.includes(other)) continue;
        this.#addEntry(formatAction({ verb: 'flag', at: pointAt(field, other) }));
        for (const opened of field.open([other])) reached.push(opened);
      }
    }
    field.cover(reached);
  }

  #uncover(verb: 'open' | 'chord', button: keyof Clicks): void {
    const { field } = this;
    const targets = field.targets(verb, this.#at.x, this.#at.y);
    if ('code' in targets) {
      this.waste(button);
      return;
    }
    this.#startedAt ??= this.#now;
    const safe = targets.filter((cell) => !field.hasMine(cell));
    if (this.#replay.openingClearsFlags) this.#clearFlags(safe, verb === 'chord' ? this.#cell() : undefined);
    this.#clicks[button]++;
    field.open(safe);
    if (safe.length < targets.length) this.outcome = 'lost';
    else if (field.opened === this.#safeCells) this.outcome = 'won';
    this.record(verb);
  }
}
