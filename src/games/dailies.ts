import type { NewGameRequest } from '../core/game.ts';
import { GAME_NAMES, type GameName, gameByName } from './list.ts';
import { dailyBoard } from './mines/game.ts';
import { LEVELS } from './mines/settings.ts';

/** The daily game of each game that has one. `small` is for a screen where only a small board fits. */
export function dailyGames(day: string, small = false): { game: GameName; request: NewGameRequest }[] {
  return GAME_NAMES.flatMap((game) => {
    const request =
      small && game === 'mines' ? dailyBoard(day, LEVELS.beginner) : gameByName(game).daily?.(day);
    return request ? [{ game, request }] : [];
  });
}
