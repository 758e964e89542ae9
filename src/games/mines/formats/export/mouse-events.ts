import { formatAction } from '../../../../core/action.ts';
import { cellIndex, contains, type Point } from '../../../../core/grid.ts';
import { type PathEvent, type PathKind, pathEvents } from '../../../../core/pointer-path.ts';
import type { Clicks } from '../../../../core/record-entry.ts';
import { Field } from '../../field.ts';
import { CLICKS } from '../../game.ts';
import { isOpen } from '../../position.ts';
import type { Board } from '../../settings.ts';
import { playReplay } from '../replay/play-replay.ts';
import { CELL_SIZE, EventList, type MouseKind, type ReplayEvent } from '../replay/replay.ts';
import type { PlainGame, TimedMove } from './moves.ts';

type Button = keyof Clicks;

const BUTTONS = ['left', 'right', 'chord'] as const;
const VERB_BUTTONS: Readonly<Record<string, Button>> = CLICKS;
const CLICK_EVENTS = { left: ['lc', 'lr'], right: ['rc', 'rr'], chord: ['mc', 'mr'] } as const;
/** The events that every program reads. */
const PLAIN_KINDS: Partial<Record<PathKind, MouseKind>> = {
  move: 'mv',
  'left-down': 'lc',
  'left-up': 'lr',
  'right-down': 'rc',
  'right-up': 'rr',
  'middle-down': 'mc',
  'middle-up': 'mr',
};

const cellUnder = ({ x, y }: Point): Point => ({ x: Math.floor(x), y: Math.floor(y) });
const middle = ({ x, y }: Point): Point => ({ x: x + 0.5, y: y + 0.5 });

function byEntry<Item extends { readonly entry: number }>(items: readonly Item[]): Map<number, Item[]> {
  const groups = new Map<number, Item[]>(items.map(({ entry }) => [entry, []]));
  for (const item of items) groups.get(item.entry)?.push(item);
  return groups;
}

/**
 * The mouse events that play a game in another program, timed from its first opening. They are the player's own where
 * those give the same game by the usual rules. Otherwise each move is a press and a release along the player's path.
 */
export function mouseEvents(board: Board, game: PlainGame, first: TimedMove): ReplayEvent[] {
  const path = pathEvents(game.entries);
  const pathAt = byEntry(path);
  const synthesized = new ClickWriter(board, first.ms);
  const recorded = new ClickWriter(board, first.ms);
  // A replay may not begin with a release or a chord, so the clicks up to the first opening are always synthesized.
  for (const move of game.moves.slice(0, game.moves.indexOf(first) + 1))
    recorded.play(move, pathAt.get(move.entry)?.at(-1));
  for (const event of path) if (event.entry > first.entry) recorded.copy(event);

  const movesAt = byEntry(game.moves);
  for (const move of movesAt.get(-1) ?? []) synthesized.play(move);
  for (const [entry, { ms, clicks }] of game.entries.entries()) {
    const [moves, events] = [movesAt.get(entry) ?? [], pathAt.get(entry) ?? []];
    if (entry > first.entry) {
      for (const event of events) synthesized.follow(event);
      if (clicks) synthesized.addWastedClicks(clicks, moves);
    }
    for (const move of moves) synthesized.play(move, events.at(-1));
    if (game.outcome === 'unfinished' && entry === game.entries.length - 1)
      for (const writer of [synthesized, recorded]) writer.waitUntil(ms);
  }
  const [fromRecorded, fromSynthesized] = [recorded, synthesized].map(
    ({ events }) => playReplay({ format: 'EVF', board, events }).actions,
  );
  const isSame =
    JSON.stringify(fromRecorded.at(-1)?.clicks) === JSON.stringify(fromSynthesized.at(-1)?.clicks) &&
    fromRecorded.flatMap(({ action }) => action ?? []).join() === game.moves.map(formatAction).join();
  return isSame && !game.omissions.has('undo') ? recorded.events : synthesized.events;
}

/** Writes events on a board that it keeps up to date, so that it knows where a click does nothing. */
class ClickWriter {
  readonly #list = new EventList();
  readonly #field: Field;
  readonly #startedAt: number;
  /** The clicks written so far, without the one on a start cell, which the player never made. */
  readonly #clicks = { left: 0, right: 0, chord: 0 };
  readonly #held = new Set<string>();
  #pointer: Point = { x: 0, y: 0 };
  #lastOpened: Point | undefined;
  #ms = 0;

  constructor(board: Board, startedAt: number) {
    this.#field = new Field(board, board.layout);
    this.#startedAt = startedAt;
  }

  get events(): ReplayEvent[] {
    return this.#list.events;
  }

  /** Clicks where the pointer was, if that is on the move's cell. */
  play({ ms, verb, at, entry }: TimedMove, pointer?: Point): void {
    const field = this.#field;
    const under = pointer && cellUnder(pointer);
    this.#click(
      ms,
      VERB_BUTTONS[verb],
      pointer && under?.x === at.x && under.y === at.y ? pointer : middle(at),
    );
    if (entry < 0) this.#clicks.left--;
    const targets = field.targets(verb, at.x, at.y);
    if (verb === 'flag') field.toggleFlag(cellIndex(field, [at.x, at.y]));
    else if (!('code' in targets)) field.open(targets.filter((cell) => !field.hasMine(cell)));
    if (verb === 'open') this.#lastOpened = at;
  }

  /** Writes an event as it was, if other programs know its kind. */
  copy(event: PathEvent): void {
    const kind = event.kind === 'both-down' ? (this.#held.has('l') ? 'rc' : 'lc') : PLAIN_KINDS[event.kind];
    if (!kind) return;
    if (kind.endsWith('c')) this.#held.add(kind[0]);
    else if (kind !== 'mv') this.#held.delete(kind[0]);
    this.#add(event.ms, kind, event);
  }

  /** Writes only the pointer's moves and its wasted clicks. */
  follow(event: PathEvent): void {
    const wasted = BUTTONS.find((button) => event.kind === `wasted-${button}`);
    if (event.kind === 'move') this.#add(event.ms, 'mv', event);
    else if (wasted && this.#doesNothing(wasted, cellUnder(event))) this.#click(event.ms, wasted, event);
  }

  /** Adds the wasted clicks that the record counts but does not locate. Without them the game would look too efficient. */
  addWastedClicks(totals: Clicks, coming: readonly TimedMove[]): void {
    const places = [this.#lastOpened, ...coming.map(({ at }) => at)];
    for (const button of BUTTONS) {
      const place = places.find((cell) => cell && this.#doesNothing(button, cell));
      const wanted = totals[button] - coming.filter(({ verb }) => VERB_BUTTONS[verb] === button).length;
      while (place && this.#clicks[button] < wanted) this.#click(0, button, middle(place));
    }
  }

  /** An unfinished game lasts until its last event. */
  waitUntil(ms: number): void {
    if (ms - this.#startedAt > this.#ms) this.#add(ms, 'mv', this.#pointer);
  }

  #doesNothing(button: Button, { x, y }: Point): boolean {
    const field = this.#field;
    if (!contains(field, x, y)) return false;
    if (button === 'right') return isOpen(field.shown[cellIndex(field, [x, y])]);
    return 'code' in field.targets(button === 'left' ? 'open' : 'chord', x, y);
  }

  #click(ms: number, button: Button, at: Point): void {
    for (const kind of CLICK_EVENTS[button]) this.#add(ms, kind, at);
    this.#clicks[button]++;
  }

  /** Other programs accept only one point off the board: its bottom right corner. */
  #add(ms: number, kind: MouseKind, at: Point): void {
    const field = this.#field;
    const cell = cellUnder(at);
    const { x, y } = contains(field, cell.x, cell.y) ? at : { x: field.width, y: field.height };
    this.#pointer = at;
    this.#ms = Math.max(this.#ms, ms - this.#startedAt);
    this.#list.add(this.#ms, kind, Math.floor(x * CELL_SIZE), Math.floor(y * CELL_SIZE));
  }
}
