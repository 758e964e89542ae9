import { startGame } from '../app/start-game.ts';
import { Task } from '../app/task.ts';
import type { NewGameRequest } from '../core/game.ts';
import type { GameName } from '../games/list.ts';
import type { Match } from '../records/match.ts';
import { showError } from './messages.ts';
import { prefer, preferences } from './preferences.ts';
import { go, route } from './router.ts';
import { jobs, store, warn } from './services.ts';

/** Finding the board of a new game. */
export const starting = new Task();

let handed: Match | undefined;

/** The match that was just opened, so that its screen need not wait for storage. */
export function takeHanded(id: string): Match | undefined {
  const match = handed?.header.id === id ? handed : undefined;
  handed = undefined;
  return match;
}

/** Goes to a match, whose screen saves it. From one game to the next, Back leads home and not through them all. */
export function openMatch(match: Match): void {
  handed = match;
  go(`play/${match.header.id}`, ['play', 'link'].includes(route.peek()[0]));
}

export function openNewGame(game: GameName, request: NewGameRequest): void {
  const { settings } = request;
  function open(match: Match): void {
    // The form for a new game opens on the last choice, and a given board was none.
    if (!match.game.fixedSeed?.(settings))
      prefer({ settings: { ...preferences.peek().settings, [game]: settings } });
    openMatch(match);
  }
  starting.run((signal) => startGame(game, request, { store, jobs, warn }, signal), open).catch(showError);
}
