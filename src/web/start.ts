import { type StartRequest, startGame } from '../app/start-game.ts';
import { Task } from '../app/task.ts';
import type { GameName } from '../games/list.ts';
import type { Match } from '../records/match.ts';
import { appWords } from '../text/web/app.ts';
import { notify, showError } from './messages.ts';
import { language, prefer, preferences } from './preferences.ts';
import { go, route } from './router.ts';
import { jobs, store, warn } from './services.ts';

/** The search for a new game's board. */
export const starting = new Task();

let justOpened: Match | undefined;

/** The match that was just opened, so that its screen need not wait for storage. */
export function takeHanded(id: string): Match | undefined {
  const match = justOpened?.header.id === id ? justOpened : undefined;
  justOpened = undefined;
  return match;
}

function rememberSettings(game: GameName, settings: unknown): void {
  prefer({ settings: { ...preferences.peek().settings, [game]: settings } });
}

/** Goes to a match, whose screen saves it. From one game to the next, Back leads home and not through them all. */
export function openMatch(match: Match): void {
  justOpened = match;
  // Home takes a game that has an entry, even an empty one, for one that has been played.
  if (!(match.header.game in preferences.peek().settings)) rememberSettings(match.header.game, {});
  go(`play/${match.header.id}`, ['play', 'link'].includes(route.peek()[0]));
}

export function openNewGame(game: GameName, request: StartRequest): void {
  runNewGame(starting, game, request).catch(showError);
}

/** Finds a game's board as `task`, calls `found`, and opens the game. Rejects if there is no such board. */
export function runNewGame(
  task: Task,
  game: GameName,
  request: StartRequest,
  found?: () => void,
): Promise<void> {
  const { settings } = request;
  function open(match: Match): void {
    // The set-up form opens on the last settings, but those of a daily or a file were not the player's choice.
    if (!request.daily && !match.game.fixedSeed?.(settings)) rememberSettings(game, settings);
    found?.();
    openMatch(match);
    if (request.daily && match.header.retry) notify([appWords[language.peek()].secondGo]);
  }
  starting.cancel();
  return task.run((signal) => startGame(game, request, { store, jobs, warn }, signal), open);
}
