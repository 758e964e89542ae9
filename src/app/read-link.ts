import { looksLikeJson } from '../core/json-lines.ts';
import { decodeIfText } from '../core/text-file.ts';
import { CHALLENGE_GAME } from '../games/challenges.ts';
import { gameByName } from '../games/list.ts';
import { unpackRecord } from '../records/link.ts';
import { Match } from '../records/match.ts';
import type { GameRecord } from '../records/record.ts';
import { challengeRequest } from './challenge/challenge.ts';
import { parseChallenge } from './challenge/link.ts';

const LINK = /#\/?link\/(?<packed>[\w-]*)|#\/challenge\//;

/** Whether a text holds one of Petak's own links, on any host. */
export const hasLink = (text: string) => LINK.test(text);

/** The record in the first of Petak's own links that was pasted or saved. A challenge gives its board, with no moves. */
export async function readLink(content: Uint8Array | string): Promise<GameRecord | undefined> {
  const text = typeof content === 'string' ? content : decodeIfText(content);
  if (text === undefined || looksLikeJson(text) || !hasLink(text)) return undefined;
  const packed = LINK.exec(text)?.groups?.packed;
  if (packed !== undefined) return unpackRecord(packed);
  const { settings, seed } = challengeRequest(parseChallenge(text));
  return Match.start(gameByName(CHALLENGE_GAME), settings, { seed }).record;
}
