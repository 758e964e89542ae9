import type { GameTypes } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import type { Language } from '../../text/language.ts';
import type { TextGrid } from './grid.ts';

/** How one game looks line by line. */
export interface PlainView<K extends GameTypes = GameTypes> {
  intro(language: Language): string;
  /** The lines of `help` for this game's own actions. */
  commands(language: Language): readonly string[];
  /** With `reveal`, the board of an end screen. */
  grid(position: K['position'], reveal?: K['reveal']): TextGrid;
  /** The cell to keep in view on a large board, if not the cell of the last action. */
  focus?(position: K['position']): Point;
  /** What to say under the board during play, beyond the status. */
  forecast?(position: K['position'], language: Language): string[];
  /** What to say under the ending, beyond its reason. */
  endNotes?(match: Match<K>, language: Language): string[];
  /** Answers a command of this game's own that passes no turn. Undefined if the line is none. */
  command?(line: string, position: K['position'], language: Language): string[] | undefined;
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
