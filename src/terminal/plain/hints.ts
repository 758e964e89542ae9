import { splitWords } from '../../core/action.ts';
import type { Match } from '../../records/match.ts';
import type { HintLadder } from '../hint-ladder.ts';
import type { Host } from '../host.ts';

/** Reads `hint`, or `hint 3` for one level. */
export function hintRequest(line: string): { level: number | undefined } | undefined {
  const found = /^(?:hint|petunjuk)(?: (\d+))?$/.exec(splitWords(line).join(' '));
  return found ? { level: found[1] === undefined ? undefined : Number(found[1]) } : undefined;
}

/** A match's hints. Their words are loaded with the first one, so that play starts without them. */
export function lineHints(match: Match, host: Host): HintLadder['ask'] {
  let ladder: HintLadder | undefined;
  return async (...request) => {
    ladder ??= new (await import('../hint-ladder.ts')).HintLadder(match, host);
    return ladder.ask(...request);
  };
}
