import { challengeKind, makeChallenge } from '../app/challenge/challenge.ts';
import { formatChallenge } from '../app/challenge/link.ts';
import { recordDay } from '../app/daily/days.ts';
import { dayResultLines } from '../app/daily/describe.ts';
import { USUAL_PORT } from '../core/hosts.ts';
import type { Match } from '../records/match.ts';
import { challengeWords } from '../text/challenge.ts';
import type { Language } from '../text/language.ts';
import type { Host } from './host.ts';
import { qrLines } from './qr-code.ts';
import { readPlayed } from './today/played.ts';

export const canShare = (match: Match) =>
  match.outcome !== 'unfinished' && (challengeKind(match) ?? recordDay(match.header)) !== undefined;

const challengeLink = (match: Match, address = '127.0.0.1') =>
  `http://${address}:${USUAL_PORT}/${formatChallenge(makeChallenge(match))}`;

/** What there is to pass on of a game that has ended: the day's results for a daily, and a challenge's link. */
export async function shareLines(match: Match, host: Host, signal: AbortSignal): Promise<string[]> {
  const words = challengeWords[host.language];
  const day = recordDay(match.header);
  const results = day ? dayResultLines(day, await readPlayed(host, signal), host.language) : [];
  const kind = challengeKind(match);
  if (!kind) return results;
  const gap = results.length > 0 ? [''] : [];
  return [...results, ...gap, `${words.kinds[kind]}:`, challengeLink(match), words.anywhere, words.inBrowser];
}

/** A challenge's QR code. A phone cannot reach 127.0.0.1, so it leads to this computer's Wi-Fi address, if it has one. */
export function challengeQrLines(
  match: Match,
  language: Language,
  colour: boolean,
  address?: string,
): string[] {
  const words = challengeWords[language];
  return [...qrLines(challengeLink(match, address), colour), address ? words.scan : words.inBrowser];
}
