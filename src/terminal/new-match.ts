import type { GameTypes } from '../core/game.ts';
import { GAMES } from '../games/list.ts';
import { Match, randomSeed } from '../records/match.ts';
import type { Host, NewGame } from './host.ts';

/** The match that a request means, unless a board has to be found for it first. */
export function readyMatch(request: NewGame, host: Host): Match | undefined {
  const { game, settings, seed, unprepared } = request;
  const begun = 'daily' in settings ? host.saved.daily(request) : undefined;
  return begun ?? (unprepared ? undefined : Match.start<GameTypes>(GAMES[game], settings, { seed }));
}

export async function preparedMatch(request: NewGame, host: Host, signal?: AbortSignal): Promise<Match> {
  const { game, settings, seed = randomSeed() } = request;
  const ready = await host.think((jobs) => jobs.prepare(game, settings, seed), signal);
  return Match.start<GameTypes>(GAMES[game], ready, { seed });
}
