import type { Actions } from '../../core/action.ts';
import type { GameTypes } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import type { Language } from '../../text/language.ts';
import type { TextGrid } from './grid.ts';

/** How one game looks line by line. */
export interface PlainView<T extends GameTypes = GameTypes> {
  intro(language: Language, position: T['position']): string;
  /** The lines of `help` for this game's own actions. */
  commands(language: Language, position: T['position']): readonly string[];
  /** With `reveal`, the board of an end screen. */
  grid(position: T['position'], reveal?: T['reveal']): TextGrid;
  /** The cell to keep in view on a large board, if not the cell of the last action. */
  focus?(position: T['position']): Point;
  /** What to say under the board during play, beyond the status. */
  forecast?(position: T['position'], language: Language): string[];
  /** What to say under the ending, beyond its reason. */
  endNotes?(match: Match<T>, language: Language): string[];
  /** Answers a command of this game's own that passes no turn. Undefined if the line is none. */
  command?(line: string, position: T['position'], language: Language): string[] | undefined;
  /** The actions that a line of this game's own stands for, to play in turn. Undefined if the line is none. */
  expand?(line: string, position: T['position']): Actions<T['position']> | undefined;
  /** What `petak solve` prints above its advice, if not the position as it is played. `board` is that. */
  solution?(position: T['position'], solution: T['solution'], language: Language, board: string[]): string[];
  /** A numbered menu in front of the game's words. */
  menu?(language: Language): Menu;
}

export interface Menu {
  /** The choices on offer now. */
  readonly offer: string;
  /** Turns a typed line into a line for the game. A line that the menu used up gives what to say instead. */
  read(line: string): string | string[];
  /** Goes back to the first level, once a line has been understood. */
  reset(): void;
}
