import { fail } from '../../../../core/error.ts';
import type { PathKind } from '../../../../core/pointer-path.ts';
import type { Board } from '../../settings.ts';

/**
 * `l`, `r` and `m` are the buttons, `c` a press and `r` a release; alone, a button's letter means that it changed.
 * `mv` moves, `sc` presses left with Shift, `cc` holds both, `mt` switches question marks, `pf` is a flag placed
 * before the game.
 */
export type MouseKind =
  'mv' | 'lc' | 'lr' | 'rc' | 'rr' | 'mc' | 'mr' | 'sc' | 'cc' | 'mt' | 'pf' | 'l' | 'r' | 'm';

/** What each event of a replay is called in a record's path. */
export const PATH_KINDS = {
  mv: 'move',
  lc: 'left-down',
  lr: 'left-up',
  rc: 'right-down',
  rr: 'right-up',
  mc: 'middle-down',
  mr: 'middle-up',
  sc: 'shift-down',
  cc: 'both-down',
} as const satisfies Partial<Record<MouseKind, PathKind>>;

/** `x` and `y` are pixels, and can be off the board. */
export interface ReplayEvent {
  readonly ms: number;
  readonly kind: MouseKind;
  readonly x: number;
  readonly y: number;
}

/** The common form that every replay format is parsed into. */
export interface Replay {
  /** The name that players know, such as `AVF`. */
  readonly format: string;
  readonly board: Board;
  readonly events: readonly ReplayEvent[];
  /** Pixels to a cell: 16 if absent. */
  readonly cellSize?: number;
  readonly questionMarks?: boolean;
  /** A left click on an open cell chords. */
  readonly superClick?: boolean;
  /** An opening takes away the flags in its way, as in LlamaSweeper. */
  readonly openingClearsFlags?: boolean;
  /** Its program punishes a needless guess by putting a mine under it. */
  readonly addsMines?: boolean;
  /** The player had seen the board, so its program did not protect the first click. */
  readonly knownBoard?: boolean;
  /** When it was played: Unix milliseconds, or an ISO 8601 time in the player's unknown zone. */
  readonly date?: number | string;
  /** The game time stored in the file, for formats where it overrides the events' time. */
  readonly seconds?: number;
  /** What the file says of the game, to check the events against. */
  readonly claims?: { readonly outcome?: 'won' | 'lost'; readonly bbbv?: number; readonly ended?: boolean };
}

export const CELL_SIZE = 16;

/** What the number of a mode says, in EVF and in RMV. A mode with other rules is refused. */
export function readMode(format: string, mode: number): Pick<Replay, 'knownBoard' | 'addsMines'> {
  const [knownBoard, strictNoGuess, weakNoGuess, lastPlain, lastRecursive] = [1, 6, 7, 10, 16];
  if (mode > lastPlain) {
    const rules = mode > lastRecursive ? `mode ${mode}` : `mode ${mode}, recursive chord/flag`;
    fail({ code: 'unknown-rules', format, rules });
  }
  return { knownBoard: mode === knownBoard, addsMines: mode === strictNoGuess || mode === weakNoGuess };
}

/** No game played by a person has more button events than this. */
const MAX_EVENTS = 1_000_000;

/** A replay with this many events is read without its pointer's path. */
export const MAX_PATH_EVENTS = 250_000;

/** Collects events. Once they are too many for a path, only the last of consecutive moves is kept, for its time. */
export class EventList {
  readonly events: ReplayEvent[] = [];

  add(ms: number, kind: MouseKind, x: number, y: number): void {
    const { events } = this;
    if (events.length >= MAX_PATH_EVENTS && events.at(-1)?.kind === 'mv') events.pop();
    if (events.push({ ms, kind, x, y }) > MAX_EVENTS + MAX_PATH_EVENTS)
      fail({ code: 'too-many-moves', max: MAX_EVENTS });
  }
}

/** Day, month, year, hour, minute and second as an ISO 8601 time. */
export function isoTime([day, month, year, ...time]: readonly number[]): string {
  const two = (part: number) => String(part).padStart(2, '0');
  return `${year}-${two(month)}-${two(day)}T${time.map(two).join(':')}Z`;
}
