import * as v from 'valibot';
import { fail } from '../../core/error.ts';
import type { NewGameRequest } from '../../core/game.ts';
import { type Cell, cellIndex, checkSize, contains, type Size } from '../../core/grid.ts';
import { validate, wholeNumber } from '../../core/schema.ts';
import { checkLayoutFits, checkRows, MARKS } from './check-rows.ts';
import { type BoardGrade, GRADES } from './grades.ts';
import {
  decodeLayout,
  encodeLayout,
  FIRST_CLICKS,
  type FirstClick,
  type Layout,
  mineCount,
} from './layout.ts';

export interface BoardSize extends Size {
  readonly mines: number;
}

export interface MinesSettings extends BoardSize {
  /** `opening` if left out. */
  readonly firstClick?: FirstClick;
  /** A fixed board, as a base64 bitmap. Without it the mines are laid from the seed. */
  readonly layout?: string;
  /** The cell of a fixed board that is open from the beginning. */
  readonly start?: Cell;
  /** The fixed board can be cleared from its start by certainty alone. */
  readonly noGuess?: boolean;
  /** How much reasoning the no-guess board needs. */
  readonly grade?: BoardGrade;
  /** The UTC date, as YYYY-MM-DD, whose daily board this is. */
  readonly daily?: string;
  /**
   * With `position`, the game on a fixed board starts from `rows`, which are those of a position. With `race`, a
   * mine that is opened leaves a crater, and the game goes on.
   */
  readonly mode?: 'position' | 'race';
  readonly rows?: readonly string[];
}

/** A board whose mines are known: generated, or read from a file. */
export interface Board extends Size {
  readonly layout: Layout;
  readonly start?: Cell;
}

export const LEVELS = {
  beginner: { width: 9, height: 9, mines: 10 },
  intermediate: { width: 16, height: 16, mines: 40 },
  expert: { width: 30, height: 16, mines: 99 },
} as const satisfies Record<string, BoardSize>;

export type Level = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as Level[];

export type SettingsProblem =
  | { code: 'bad-mine-count'; width: number; height: number; max: number }
  | { code: 'bad-start' }
  | { code: 'needs-layout' };

export function checkBoardSize({ width, height, mines }: BoardSize): void {
  checkSize({ width, height });
  const max = width * height - 1;
  if (!Number.isInteger(mines) || mines < 0 || mines > max)
    fail({ code: 'bad-mine-count', width, height, max });
}

const schema = v.object({
  width: v.number(),
  height: v.number(),
  mines: v.number(),
  firstClick: v.optional(v.picklist(FIRST_CLICKS), 'opening'),
  layout: v.optional(v.string()),
  start: v.optional(v.tuple([wholeNumber(0, Infinity), wholeNumber(0, Infinity)])),
  noGuess: v.optional(v.boolean()),
  grade: v.optional(v.picklist(GRADES)),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
});

export function checkSettings(data: unknown): MinesSettings {
  const settings = validate(schema, data);
  checkBoardSize(settings);
  const { layout, start, noGuess, grade, daily } = settings;
  if (layout === undefined) {
    if (start || noGuess || grade || daily) fail({ code: 'needs-layout' });
    return settings;
  }
  const mines = decodeLayout(layout, settings);
  if (start && (!contains(settings, ...start) || mines[cellIndex(settings, start)]))
    fail({ code: 'bad-start' });
  return settings;
}

export function checkPositionSettings(data: unknown): MinesSettings {
  const size = validate(schema, data);
  const { width, height, mines } = size;
  checkBoardSize(size);
  const { layout, rows } = validate(v.object({ layout: v.string(), rows: v.array(v.string()) }), data);
  const checkedRows = checkRows(size, rows, MARKS);
  checkLayoutFits(size, decodeLayout(layout, size), checkedRows);
  return { mode: 'position', width, height, mines, firstClick: 'any', layout, rows: checkedRows };
}

export function checkRaceSettings(data: unknown): MinesSettings {
  const settings = checkSettings(data);
  return settings.layout === undefined ? fail({ code: 'needs-layout' }) : { ...settings, mode: 'race' };
}

/** The settings that play exactly this board. */
export function boardSettings({ width, height, layout, start }: Board): MinesSettings {
  const settings = { width, height, mines: mineCount(layout), layout: encodeLayout(layout) };
  return checkSettings({ ...settings, firstClick: 'any', ...(start && { start }) });
}

/** A new random board of this size, under these rules. */
export function newBoardRequest({
  width,
  height,
  mines,
  firstClick,
  noGuess,
  grade,
  layout,
}: MinesSettings): NewGameRequest<MinesSettings> {
  if (grade) return { settings: { width, height, mines, noGuess: true, grade }, unprepared: true };
  if (noGuess) return { settings: { width, height, mines, noGuess }, unprepared: true };
  // A loaded board's first click may lose. That was the board's rule, not the player's choice.
  return {
    settings: { width, height, mines, firstClick: layout && firstClick === 'any' ? 'opening' : firstClick },
  };
}

export function levelName({ width, height, mines }: BoardSize): Level | undefined {
  return LEVEL_NAMES.find(
    (name) => LEVELS[name].width === width && LEVELS[name].height === height && LEVELS[name].mines === mines,
  );
}

/** A board that somebody chose can be as easy as they like, so it does not compete with random ones. */
export function levelKey(settings: MinesSettings, origin?: 'imported' | 'retry'): string {
  const size = levelName(settings) ?? `${settings.width}x${settings.height}/${settings.mines}`;
  if (settings.mode) return `${size} ${settings.mode}`;
  if (settings.daily) return `${size} daily`;
  if (settings.noGuess) return `${size} ${settings.grade ?? 'no-guess'}`;
  if (settings.layout === undefined || origin === 'imported') return size;
  return `${size} ${origin ?? 'fixed'}`;
}
