import { challengeKind, makeChallenge } from '../app/challenge/challenge.ts';
import { formatChallenge } from '../app/challenge/link.ts';
import { recordDay } from '../app/daily/days.ts';
import { dayResultLines } from '../app/daily/describe.ts';
import { USUAL_PORT } from '../core/hosts.ts';
import type { Match } from '../records/match.ts';
import { challengeWords } from '../text/challenge.ts';
import type { Host } from './host.ts';
import { readPlayed } from './today/played.ts';

export const canShare = (match: Match) =>
  match.outcome !== 'unfinished' && (challengeKind(match) ?? recordDay(match.header)) !== undefined;

/** What there is to pass on of a game that has ended: the day's results for a daily, and a challenge's link. */
export async function shareLines(match: Match, host: Host, signal: AbortSignal): Promise<string[]> {
  const words = challengeWords[host.language];
  const day = recordDay(match.header);
  const results = day ? dayResultLines(day, await readPlayed(host, signal), host.language) : [];
  const kind = challengeKind(match);
  if (!kind) return results;
  const link = `http://127.0.0.1:${USUAL_PORT}/${formatChallenge(makeChallenge(match))}`;
  const gap = results.length > 0 ? [''] : [];
  return [...results, ...gap, `${words.kinds[kind]}:`, link, words.anywhere, words.inBrowser];
}
