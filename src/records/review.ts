import type { AnyGameTypes } from '../games/list.ts';
import { gameByName } from '../games/list.ts';
import { playedGame } from './played-game.ts';
import type { GameRecord } from './record.ts';

/**
 * Grades every move of a game up to its first ending, by what the player could see. The result is plain data, and
 * its `game` tells which game's fields it has. Throws a `PetakError` if the record cannot be played.
 */
export async function reviewRecord(record: GameRecord): Promise<AnyGameTypes['review']> {
  const coach = await gameByName(record.header.game).loadCoach();
  return coach.review(playedGame(record));
}
