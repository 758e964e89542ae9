import type { Game } from '../../core/game.ts';
import { CHALLENGE_GAME, canHaveGhost, fitsChallenge } from '../../games/challenges.ts';
import { gameByName } from '../../games/list.ts';
import type { Match } from '../../records/match.ts';
import { readOrWarn } from '../../records/record-store.ts';
import { type Summary, summarize } from '../../records/summary.ts';
import { findPersonalBest } from '../personal-best.ts';
import type { Services, StartRequest } from '../start-game.ts';
import { makeGhost } from './ghost.ts';
import type { Challenge } from './link.ts';

const hasRival = ({ header: { ghost } }: Match) => ghost !== undefined && !ghost.own;

/** A win can be sent as a challenge, and any ending of a challenge as a reply. */
export function challengeKind(match: Match): 'challenge' | 'reply' | undefined {
  const { game, settings, source } = match.header;
  if (!canHaveGhost(game, settings) || source || match.outcome === 'unfinished') return undefined;
  if (!fitsChallenge(match.position())) return undefined;
  return hasRival(match) ? 'reply' : match.ending().outcome === 'won' ? 'challenge' : undefined;
}

export function makeChallenge(match: Match, name = ''): Challenge {
  const rival = hasRival(match) ? match.header.ghost : undefined;
  return {
    settings: match.retry().settings,
    ghost: makeGhost(match.record, name),
    ...(rival && { answers: { ms: rival.ms, won: rival.won, assisted: rival.assisted } }),
  };
}

/** The game that takes up a challenge. Whoever is sent a reply has played its board before. */
export function challengeRequest({ settings, ghost, answers }: Challenge): StartRequest {
  const game: Game = gameByName(CHALLENGE_GAME);
  return { settings, seed: game.fixedSeed?.(settings), ghost, seen: answers !== undefined };
}

/** A new board like a match's, against the ghost of the best game at that level. Undefined if there is none. */
export async function bestGhostRequest(
  match: Match,
  history: readonly Summary[],
  { store, warn }: Omit<Services, 'jobs'>,
): Promise<StartRequest | undefined> {
  const { id, game, rules, petak, date, settings } = match.header;
  if (!canHaveGhost(game, settings)) return undefined;
  const request = match.game.again(settings);
  const next = { petak, id: '', game, rules, settings: request.settings, seed: '', date };
  // The match may be the best itself, and not yet be stored.
  const best = findPersonalBest(next, [summarize(match), ...history.filter((other) => other.id !== id)]);
  const record = best && (best.id === id ? match.record : await readOrWarn(store, best.id, warn));
  return record && { ...request, ghost: { ...makeGhost(record), own: true } };
}
