import type { PlaySession } from '../../app/play-session.ts';
import type { StyledLine } from './text.ts';

/** What a screen around a game, such as a race's, brings to it. That screen also saves the game. */
export interface GameFrame {
  readonly session: PlaySession;
  /** Keys of solo play that do nothing here. They are left out of the foot and the help too. */
  readonly barredKeys: readonly string[];
  /** For the help page, in place of solo play's. */
  readonly rules: readonly string[];
  corner(): StyledLine;
  /** Written across the board. */
  banner(): StyledLine | undefined;
  /** Above the game's own messages. */
  line(): StyledLine;
}

/** Leaves out the rows that begin with a barred key, such as `u` or `m, Esc`. */
export function allowedKeys<Row extends readonly (string | undefined)[]>(
  rows: readonly Row[],
  frame: GameFrame | undefined,
): Row[] {
  return rows.filter(([shown = '']) => !frame?.barredKeys.includes(shown.split(/[ ,]/)[0]));
}
