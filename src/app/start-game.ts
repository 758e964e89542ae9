import type { Problem } from '../core/error.ts';
import { toProblem } from '../core/error.ts';
import type { NewGameRequest } from '../core/game.ts';
import type { GameName } from '../games/list.ts';
import { gameByName } from '../games/list.ts';
import { today } from '../records/clock.ts';
import type { Ghost } from '../records/ghost.ts';
import { beganOn, randomSeed } from '../records/ids.ts';
import { Match } from '../records/match.ts';
import { recordLevel } from '../records/summary.ts';
import { openOrWarn } from './history.ts';
import type { JobClient } from './job-client.ts';
import type { GameStore } from './store.ts';

export interface Services {
  readonly store: GameStore;
  readonly jobs: JobClient;
  /** Tells the player of a stored game that cannot be read. */
  warn(problem: Problem): void;
}

/** A new game, which may be played against a ghost. */
export interface StartRequest<Settings extends object = object> extends NewGameRequest<Settings> {
  readonly ghost?: Ghost;
  /** The player has seen this board, whatever the history says. */
  readonly seen?: boolean;
}

/** The match that a request asks for. Finding a board can take a while, and `signal` cancels that. */
export async function startGame(
  name: GameName,
  request: StartRequest,
  services: Services,
  signal?: AbortSignal,
): Promise<Match> {
  const { daily, ghost } = request;
  // A daily or a challenge has one first go. One that is under way goes on, and a later one is marked.
  const earlier = daily || (ghost && !ghost.own) ? await findEarlierGoes(name, request, services) : [];
  const begun = earlier.find(
    ({ outcome, header }) => outcome === 'unfinished' && header.ghost?.ms === ghost?.ms,
  );
  if (begun) return begun;
  const match = await startFresh(name, request, services, signal);
  const retry = request.seen || earlier.some(({ record }) => record.entries.length > 0);
  if (!retry && !ghost) return match;
  return Match.replay({
    header: { ...match.header, ...(retry && { retry }), ...(ghost && { ghost }) },
    entries: [],
  });
}

async function startFresh(
  name: GameName,
  request: NewGameRequest,
  { jobs }: Services,
  signal?: AbortSignal,
): Promise<Match> {
  const game = gameByName(name);
  const { settings, unprepared } = request;
  if (!unprepared) return Match.start(game, settings, { seed: request.seed });
  const seed = request.seed ?? randomSeed();
  return Match.start(game, await jobs.run('prepare', [name, settings, seed], signal), { seed });
}

/** The stored games of a request's seed and level. */
export async function findEarlierGoes(
  name: GameName,
  request: NewGameRequest,
  { store, warn }: Omit<Services, 'jobs'>,
): Promise<Match[]> {
  const level = gameByName(name).level(request.settings);
  const ids = await candidateIds(request, store).catch((error) => void warn(toProblem(error)));
  const goes: Match[] = [];
  for (const id of ids ?? []) {
    const match = await openOrWarn(store, id, warn);
    if (match?.header.game !== name || match.header.seed !== request.seed) continue;
    // A second go at a given board has a level of its own.
    if (recordLevel({ ...match.header, retry: false }) === level) goes.push(match);
  }
  return goes;
}

async function candidateIds({ daily, seed }: NewGameRequest, store: GameStore): Promise<string[]> {
  // Today's games are known by their ids, which spares reading the whole history.
  if (daily === today()) return (await store.ids()).filter((id) => beganOn(id, daily));
  const ids: string[] = [];
  for await (const stored of store.games())
    if (stored.kind !== 'unreadable' && stored.summary.seed === seed) ids.push(stored.summary.id);
  return ids;
}
