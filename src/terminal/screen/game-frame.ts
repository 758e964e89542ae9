import type { PlaySession } from '../../app/play-session.ts';
import type { KeyHelp } from './bars.ts';
import type { StyledLine } from './text.ts';

/** What a screen around a game, such as a race's, brings to it. That screen also saves the game. */
export interface GameFrame {
  readonly session: PlaySession;
  /** Keys of solo play that do nothing here. They are left out of the foot too. */
  readonly barredKeys: readonly string[];
  corner(): StyledLine;
  /** Written across the board. */
  banner(): StyledLine | undefined;
  /** Above the game's own messages. */
  line(): StyledLine;
}

export function allowedKeys(keys: readonly KeyHelp[], frame: GameFrame | undefined): KeyHelp[] {
  return keys.filter(([shown]) => !frame?.barredKeys.includes(shown));
}
