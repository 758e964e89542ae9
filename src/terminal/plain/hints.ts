import { PlaySession } from '../../app/play-session.ts';
import { splitWords } from '../../core/action.ts';
import type { Match } from '../../records/match.ts';
import type { Host } from '../host.ts';

/** Reads `hint`, or `hint 3` for one level. */
export function hintRequest(line: string): { level: number | undefined } | undefined {
  const found = /^(?:hint|petunjuk)(?: (\d+))?$/.exec(splitWords(line).join(' '));
  return found ? { level: found[1] === undefined ? undefined : Number(found[1]) } : undefined;
}

/** A session for line-by-line play, where a hint that fails ends the command. */
export function lineSession(match: Match, host: Host): PlaySession {
  return new PlaySession(match, host.jobs, (error) => {
    throw error;
  });
}
