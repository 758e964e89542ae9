import type { NewGameRequest } from '../core/game.ts';
import { GAME_NAMES, type GameName, gameByName } from './list.ts';
import { dailyExpedition } from './minefield/game.ts';
import { dailyBoard } from './mines/game.ts';
import { LEVELS } from './mines/settings.ts';

/** Where a game has several dailies, the one that leads. `small` is for a screen where only a small board fits. */
function leadingDaily(game: GameName, day: string, small: boolean): NewGameRequest | undefined {
  if (game === 'minefield') return dailyExpedition(day);
  return small && game === 'mines' ? dailyBoard(day, LEVELS.beginner) : gameByName(game).daily?.(day);
}

/** A daily game for each game that has one. */
export function dailyGames(day: string, small = false): { game: GameName; request: NewGameRequest }[] {
  return GAME_NAMES.flatMap((game) => {
    const request = leadingDaily(game, day, small);
    return request ? [{ game, request }] : [];
  });
}
