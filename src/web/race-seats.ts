import * as v from 'valibot';
import { LIMITS } from '../app/race/limits.ts';
import type { Match } from '../records/match.ts';

const KEY = 'petak.race';

const seatSchema = v.object({
  code: v.string(),
  name: v.string(),
  role: v.picklist(['player', 'watcher']),
  token: v.optional(v.pipe(v.string(), v.maxLength(40))),
});

/** A place in a race's room. Without a token it has been given up, and only its name is of use. */
export type RaceSeat = v.InferOutput<typeof seatSchema>;

/** `tab` is this tab's own seat, which survives a reload. `browser` is the last player's, which survives the tab. */
export function readSeat(where: 'tab' | 'browser'): RaceSeat | undefined {
  try {
    return v.parse(
      seatSchema,
      JSON.parse((where === 'tab' ? sessionStorage : localStorage).getItem(KEY) ?? ''),
    );
  } catch {
    return undefined;
  }
}

export function writeSeat(seat: RaceSeat): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(seat));
    if (seat.role === 'player') localStorage.setItem(KEY, JSON.stringify(seat));
  } catch {
    // The race goes on, and only a reload costs the seat. Saving a game reports that storage is denied.
  }
}

/** The room in which a stored game is to go on, if its race may still be under way. */
export function liveRoom({ header: { race, date }, outcome }: Match): string | undefined {
  if (!race || outcome !== 'unfinished' || Date.now() - Date.parse(date) > LIMITS.longestSeconds * 1000)
    return undefined;
  return [readSeat('tab'), readSeat('browser')].find((seat) => seat?.code === race.room && seat.token)?.code;
}
