import { type GameRecord, RECORD_VERSION } from '../../../../records/record.ts';
import { mines } from '../../game.ts';
import { boardSettings } from '../../settings.ts';
import { sha1After } from '../sha1.ts';
import { playReplay } from './play-replay.ts';
import type { Replay } from './replay.ts';

/** Another program's replay as an ordinary record. The same game always gives the same record, and id. */
export function importReplay(replay: Replay): GameRecord {
  const { actions: entries, seconds, lostAtOnce } = playReplay(replay);
  // The programs move a mine from under the first click, unless the board was given.
  const firstClick = replay.knownBoard || lostAtOnce ? 'any' : 'safe';
  const settings = { ...boardSettings(replay.board), firstClick };
  const date = replayDate(replay);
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
function replayDate({ date = 0 }: Replay): string {
  const parsed = new Date(date);
  const year = parsed.getUTCFullYear();
  return (year >= 1970 && year <= 9999 ? parsed : new Date(0)).toISOString();
}
