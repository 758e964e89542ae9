import type { AnyGameTypes } from '../games/list.ts';
import { Match } from './match.ts';
import { matchAt } from './played-game.ts';
import type { GameRecord } from './record.ts';

/** The last position of a game in which there was a move to make. */
export function lastLivePosition(record: GameRecord): AnyGameTypes['position'] {
  const match = Match.replay(record);
  if (match.outcome === 'unfinished') return match.position();
  const ending = record.entries.findLastIndex(({ action }) => action !== undefined);
  return matchAt(record, Math.max(0, ending)).position();
}
