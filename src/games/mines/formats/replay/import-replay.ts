import type { ImportedGame } from '../../../../core/formats.ts';
import { boardSettings } from '../../settings.ts';
import { playReplay } from './play-replay.ts';
import type { Replay } from './replay.ts';
export function importReplay(replay: Replay): ImportedGame {
  const { actions: entries, seconds, outcome, lostAtOnce } = playReplay(replay);
  // The programs move a mine from under the first click, unless the board was given.
  const firstClick = replay.knownBoard || lostAtOnce ? 'any' : 'safe';
  return {
    settings: { ...boardSettings(replay.board), firstClick },
    entries,
    date: replay.date,
    retry: replay.knownBoard,
    source: {
      format: replay.format.toLowerCase(),
      seconds,
      wallClock: typeof replay.date === 'string',
      ...(replay.addsMines && outcome === 'lost' && { altered: true }),
    },
  };
}
