import { sha1 } from '@noble/hashes/legacy.js';
import type { ImportedGame } from '../core/formats.ts';
import { withoutPath } from '../core/pointer-path.ts';
import { latestRules } from '../core/rules.ts';
import type { GameName } from '../games/list.ts';
import { gameByName } from '../games/list.ts';
import { makeId } from './ids.ts';
import type { GameRecord } from './record.ts';
import { RECORD_VERSION } from './record.ts';

/** Another program's game as an ordinary record. The same game always gives the same record, and id. */
export function importedRecord(game: GameName, imported: ImportedGame): GameRecord {
  const { settings, entries, retry, source } = imported;
  const date = isoDate(imported.date ?? 0);
  // Petak 1.0 kept no path, and its id for this game must stay the same.
  const digest = sha1(new TextEncoder().encode(JSON.stringify([settings, withoutPath(entries)])));
  const suffix = Array.from(digest.subarray(0, 8), (byte) => (byte % 36).toString(36)).join('');
  const header = {
    petak: RECORD_VERSION,
    id: makeId(date, suffix),
    game,
    rules: latestRules(gameByName(game), settings).version,
    settings,
    seed: '',
    date,
    ...(retry && { retry }),
    source,
  };
  return { header, entries };
}

/** 1970 stands for a date that the file lacks or has wrong. */
function isoDate(given: number | string): string {
  const date = new Date(given);
  const year = date.getUTCFullYear();
  return (year >= 1970 && year <= 9999 ? date : new Date(0)).toISOString();
}
