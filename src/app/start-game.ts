import type { Problem } from '../core/error.ts';
import { toProblem } from '../core/error.ts';
import type { NewGameRequest } from '../core/game.ts';
import type { GameName } from '../games/list.ts';
import { gameByName } from '../games/list.ts';
import { beganOn, randomSeed } from '../records/ids.ts';
import { Match } from '../records/match.ts';
import { summarize } from '../records/summary.ts';
import { openOrWarn } from './history.ts';
import type { JobClient } from './job-client.ts';
import type { GameStore } from './store.ts';
export interface Services {
  readonly store: GameStore;
  readonly jobs: JobClient;
  /** Tells the player of a stored game that cannot be read. */
  warn(problem: Problem): void;
}

/** The match that a request asks for. Finding a board can take a while, and `signal` cancels that. */
export async function startGame(
  name: GameName,
  request: NewGameRequest,
  services: Services,
  signal?: AbortSignal,
): Promise<Match> {
  const game = gameByName(name);
  const { settings, unprepared, daily } = request;
  // A daily game that is under way goes on, since a second go could set no best.
  const begun = daily && (await findBegunDaily(name, request, daily, services));
  if (begun) return begun;
  if (!unprepared) return Match.start(game, settings, { seed: request.seed });
  const seed = request.seed ?? randomSeed();
  return Match.start(game, await services.jobs.run('prepare', [name, settings, seed], signal), { seed });
}

async function findBegunDaily(
  name: GameName,
  { settings, seed }: NewGameRequest,
  day: string,
  { store, warn }: Services,
): Promise<Match | undefined> {
  const level = gameByName(name).level(settings);
  const ids = await store.ids().catch((error) => void warn(toProblem(error)));
  for (const id of (ids ?? []).filter((other) => beganOn(other, day))) {
    const match = await openOrWarn(store, id, warn);
    if (match?.header.game !== name || match.header.seed !== seed) continue;
    const summary = summarize(match);
    if (summary.resumable && summary.level === level) return match;
  }
  return undefined;
}
