import { keepCompiled } from '../core/keep-compiled.ts';
import type { AnyGameTypes } from '../games/list.ts';
import { gameByName } from '../games/list.ts';
import { matchAt, playedGame } from './played-game.ts';
import type { GameRecord } from './record.ts';

/** Enough for an instance of each kind of object that a replay makes. */
const KEPT_ENTRIES = 5;

/**
 * Grades every move of a game up to its first ending, by what the player could see. The result is plain data, and
 * its `game` tells which game's fields it has. Throws a `PetakError` if the record cannot be played.
 */
export async function reviewRecord(record: GameRecord): Promise<AnyGameTypes['review']> {
  const coach = await gameByName(record.header.game).loadCoach();
  keepCompiled(coach, () => {
    const start = matchAt(record, KEPT_ENTRIES);
    return [start, start.position()];
  });
  return coach.review(playedGame(record));
}
