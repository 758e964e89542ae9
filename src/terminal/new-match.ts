import type { Kind } from '../core/game.ts';
import { GAMES } from '../games/list.ts';
import { Match, randomSeed } from '../play/match.ts';
import type { Host, NewGame } from './host.ts';

export async function newMatch(request: NewGame, host: Host, signal?: AbortSignal): Promise<Match> {
  const { game, settings, seed = randomSeed(), unprepared } = request;
  const ready = unprepared
    ? await host.think((jobs) => jobs.prepare(game, settings, seed), signal)
    : settings;
  return Match.start<Kind>(GAMES[game], ready, { seed });
}
