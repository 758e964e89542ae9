import { playReplay } from '../games/mines/formats/replay/play-replay.ts';
import type { Replay } from '../games/mines/formats/replay/replay.ts';
import { sha1After } from '../games/mines/formats/sha1.ts';
import { mines } from '../games/mines/game.ts';
import { boardSettings } from '../games/mines/settings.ts';
import { type GameRecord, RECORD_VERSION } from './record.ts';

/** Another program's replay as an ordinary record. The same game always gives the same record, and id. */
export function importReplay(replay: Replay): GameRecord {
  const { actions: entries, seconds, lostAtOnce } = playReplay(replay);
  // The programs move a mine from under the first click, unless the board was given.
  const firstClick = replay.knownBoard || lostAtOnce ? 'any' : 'safe';
  const settings = { ...boardSettings(replay.board), firstClick };
  const date = dateOf(replay);
  const content = new TextEncoder().encode(JSON.stringify([settings, entries]));
  const mark = Array.from(sha1After(new Uint8Array())(content).subarray(0, 8), (byte) =>
    (byte % 36).toString(36),
  );
  const header = {
    petak: RECORD_VERSION,
    id: `${date.slice(0, 23).replace(/[-:.]/g, '').replace('T', '-')}-${mark.join('')}`,
    game: 'mines' as const,
    rules: mines.rulesVersion,
    settings,
    seed: '',
    date,
    ...(replay.knownBoard && { retry: true }),
    source: { format: replay.format.toLowerCase(), seconds },
  };
  return { header, entries };
}

/** 1970 stands for a date that the file lacks or has wrong. */
function dateOf({ date = 0 }: Replay): string {
  const parsed = new Date(date);
  const year = parsed.getUTCFullYear();
  return (year >= 1970 && year <= 9999 ? parsed : new Date(0)).toISOString();
}
