import { signal } from '@preact/signals';
import { isDailyBegun } from '../app/start-game.ts';
import type { GameTypes, NewGameRequest } from '../core/game.ts';
import { GAMES, type GameName } from '../games/list.ts';
import { forgetUnplayed } from '../platform/browser/database.ts';
import { listGames, saveNewGame } from '../platform/browser/database-store.ts';
import { inWorker } from '../platform/browser/start-worker.ts';
import { Match, randomSeed } from '../records/match.ts';
import { showError } from './messages.ts';
import { prefer, preferences } from './preferences.ts';
import { go, route } from './router.ts';

/** Set while a board is being looked for, to cancel the search with. */
export const searching = signal<AbortController | undefined>(undefined);

let handed: Match | undefined;
const UNPLAYED_KEPT = 8;

/** The match that was just opened, so that its screen need not wait for storage. */
export function takeHanded(id: string): Match | undefined {
  const match = handed?.header.id === id ? handed : undefined;
  handed = undefined;
  return match;
}

/** Goes to a match that is not stored yet. From one game to the next, Back leads home and not through them all. */
export function openMatch(match: Match, replace = ['play', 'link'].includes(route.peek()[0])): void {
  handed = match;
  saveNewGame(match.record)
    .then(() => forgetUnplayed(UNPLAYED_KEPT))
    .catch(() => {});
  go(`play/${match.header.id}`, replace);
}

export function startGame(game: GameName, request: NewGameRequest): void {
  if (!('daily' in request.settings)) {
    startAfresh(game, request);
    return;
  }
  listGames().then(({ games }) => {
    const begun = games.find((other) => isDailyBegun(game, request, other));
    if (begun) go(`play/${begun.id}`);
    else startAfresh(game, request);
  }, showError);
}

function startAfresh(game: GameName, { settings, seed, unprepared }: NewGameRequest): void {
  searching.peek()?.abort();
  const search = new AbortController();
  searching.value = unprepared ? search : undefined;
  async function begin(): Promise<void> {
    const chosen = seed ?? randomSeed();
    const match = unprepared
      ? Match.start<GameTypes>(
          GAMES[game],
          await inWorker<object>('prepare', [game, settings, chosen], search.signal),
          { seed: chosen },
        )
      : Match.start<GameTypes>(GAMES[game], settings, { seed });
    if (!('layout' in settings)) prefer({ settings: { ...preferences.peek().settings, [game]: settings } });
    openMatch(match);
  }
  begin()
    .catch(showError)
    .finally(() => {
      if (searching.peek() === search) searching.value = undefined;
    });
}
