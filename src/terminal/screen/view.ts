import type { ViewState } from '../../app/view-state.ts';
import type { Actions } from '../../core/action.ts';
import type { GameTypes, NewGameRequest } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import type { Language } from '../../text/language.ts';
import type { KeyHelp } from './bars.ts';
import type { StyledLine } from './text.ts';
import type { Style, Theme } from './theme.ts';

/** A cell as it is drawn. Its text is `cellWidth` characters, from ASCII and the glyphs in canvas.ts. */
export interface Tile {
  readonly text: string;
  readonly style?: Style;
}

export type CellPainter = (x: number, y: number) => Tile;

/** What a mouse gesture asks for: the left button, the right, or the middle or both. */
export type Gesture = 'open' | 'mark' | 'chord';

/** All that a view may draw from: the game's view state, and what only the terminal has. */
export interface ScreenState<T extends GameTypes = GameTypes> extends ViewState<T> {
  readonly language: Language;
  readonly theme: Theme;
  readonly ms: number;
  /** Absent in a game with no cursor, and on a board that is only being looked at. */
  readonly cursor?: Point;
  /** The gesture that letting go of the mouse would make at the cursor. */
  readonly pressed?: Gesture;
  /** The tool that is being aimed. */
  readonly tool?: string;
  /** Counts the last action's animation from 0, and is absent after it. */
  readonly frame?: number;
}

/** What the menu offers of one game. */
interface MenuOffer {
  /** How many of the game's presets to list, if not all: the menu has ten number keys. */
  readonly presetCount?: number;
  /** The custom form's fields, with their first values. */
  readonly custom?: Readonly<Partial<Record<'width' | 'height' | 'mines', number>>>;
  /** What to offer in place of the presets: the first on the menu, and all on a page of their own. `date` is today's. */
  starts?(date: string, language: Language): { label: string; detail: string; request: NewGameRequest }[];
  /** Whether the menu's no-guess switch applies. */
  readonly noGuess?: boolean;
}

/** How one game looks and handles in full screen. Scrolling, hints, undo, the clock and the ending are shared. */
export interface ScreenView<T extends GameTypes = GameTypes> {
  readonly offer: MenuOffer;
  /** Columns to a cell. */
  readonly cellWidth: number;
  /** Row 0 is at the bottom. */
  readonly upward: boolean;
  /** Direction keys that `onKey` leaves alone, and the mouse, move a cursor. */
  readonly hasCursor: boolean;
  /** The clock counts toward a best, so the game pauses when its window loses the focus. */
  readonly timed: boolean;
  /** What each action caused is listed under the board. */
  readonly logs: boolean;
  /** The rows to keep free under the board, if not three. */
  readonly messageRows?: number;

  /** The game's own keys, for the foot of the screen. `t o u p x r n b m v q ?` and Tab are taken. */
  keys(language: Language): KeyHelp[];
  /** The same at length, for the help page, as rows of a key and a sentence. */
  help(language: Language): readonly (readonly string[])[];
  /** The action that a key stands for, or several in order. Letters come in lower case. */
  onKey(key: string, state: ScreenState<T>): Actions<T['position']> | undefined;
  /** The tool that a key picks up. The same key, Escape or any action puts it down. */
  toolFor?(key: string, position: T['position']): string | undefined;
  onMouse(gesture: Gesture, cell: Point, state: ScreenState<T>): Actions<T['position']> | undefined;

  /** Called once a frame. Only the cells in view are then asked for. */
  painter(state: ScreenState<T>): CellPainter;
  /** Beside the board. Where there is no room for it, the game's status is shown instead. */
  panel(state: ScreenState<T>): StyledLine[];
  panelWidth(position: T['position'], language: Language): number;
  /** Under the board, when there is no refusal or hint to show there. Also under an ending. */
  note?(state: ScreenState<T>, width: number): StyledLine[];
  /** An ended game's figures, as label and value. */
  figures?(match: Match<T>, language: Language): [string, string][];
  /** How many frames of animation an action's events get. Any key cuts them short. */
  frames?(events: readonly T['event'][]): number;

  /** Where the cursor starts, or what to scroll to after each action in a game with no cursor. */
  focus(position: T['position']): Point;
  /** Whether an action has put the player somewhere new, so that the cursor goes to `focus` again. */
  movesFocus?(events: readonly T['event'][]): boolean;
  /** A cell that an arrow on the frame points to while it is out of view. */
  offscreenTarget?(position: T['position']): Point;
  /** The cells that a hint is about. They are brought into view, and at the last level the cursor goes to the first. */
  hintCells(hint: T['hint'], level: number, position: T['position']): Point[];
  /** The cells that an ending is about, the most telling first. */
  endCells?(reveal: T['reveal'], position: T['position']): Point[];
  /** Whether an action has put another board in place of the one that the player saw. */
  replacesBoard?(before: T['position'], after: T['position']): boolean;
}
