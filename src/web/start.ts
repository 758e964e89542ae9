import { signal } from '@preact/signals';
import type { Kind, Request } from '../core/game.ts';
import { GAMES, type GameName } from '../games/list.ts';
import { isDailyBegun } from '../play/daily.ts';
import { Match, randomSeed } from '../play/match.ts';
import { inWorker } from './jobs.ts';
import { complain } from './messages.ts';
import { prefer, preferences } from './preferences.ts';
import { go, route } from './router.ts';
import { forgetUnplayed } from './storage/database.ts';
import { listGames, saveNewGame } from './storage/games.ts';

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

export function startGame(game: GameName, request: Request): void {
  if (!('daily' in request.settings)) {
    startAfresh(game, request);
    return;
  }
  listGames().then(({ games }) => {
    const begun = games.find((other) => isDailyBegun(game, request, other));
    if (begun) go(`play/${begun.id}`);
    else startAfresh(game, request);
  }, complain);
}

function startAfresh(game: GameName, { settings, seed, unprepared }: Request): void {
  searching.peek()?.abort();
  const search = new AbortController();
  searching.value = unprepared ? search : undefined;
  async function begin(): Promise<void> {
    const chosen = seed ?? randomSeed();
    const match = unprepared
      ? Match.start<Kind>(
          GAMES[game],
          await inWorker<object>('prepare', [game, settings, chosen], search.signal),
          { seed: chosen },
        )
      : Match.start<Kind>(GAMES[game], settings, { seed });
    if (!('layout' in settings)) prefer({ settings: { ...preferences.peek().settings, [game]: settings } });
    openMatch(match);
  }
  begin()
    .catch(complain)
    .finally(() => {
      if (searching.peek() === search) searching.value = undefined;
    });
}
