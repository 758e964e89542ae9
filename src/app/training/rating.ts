import glicko from 'glicko2';
import { clamp } from '../../core/grid.ts';
import type { Attempt } from '../../records/attempt.ts';

/** A Glicko-2 rating. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** Low enough that a first puzzle needs two numbers at most. */
const NEW_PLAYER: Rating = { rating: 900, deviation: 300, volatility: 0.06 };
/** A puzzle's rating is only an estimate, so each result counts for a little less. */
const PUZZLE_DEVIATION = 150;
const PROVISIONAL_DEVIATION = 110;
/** No puzzle lies far beyond these, so a rating there would mean nothing. */
const [LOWEST, HIGHEST] = [100, 3200];

export const isProvisional = ({ deviation }: Rating): boolean => deviation > PROVISIONAL_DEVIATION;

/** One game against a puzzle, as a rating period of its own. */
export function rateAttempt(before: Rating, puzzleRating: number, solved: boolean): Rating {
  const system = new glicko.Glicko2({ tau: 0.5 });
  const player = system.makePlayer(before.rating, before.deviation, before.volatility);
  const puzzle = system.makePlayer(clamp(puzzleRating, LOWEST, HIGHEST), PUZZLE_DEVIATION, before.volatility);
  system.updateRatings([[player, puzzle, Number(solved)]]);
  return {
    rating: clamp(player.getRating(), LOWEST, HIGHEST),
    deviation: Math.min(player.getRd(), NEW_PLAYER.deviation),
    volatility: player.getVol(),
  };
}

/** The rating before any rated attempt, and after each. */
export function ratingHistory(attempts: readonly Attempt[]): Rating[] {
  const history = [NEW_PLAYER];
  for (const { kind, puzzle, solved } of attempts)
    if (kind === 'rated' && puzzle)
      history.push(rateAttempt(history[history.length - 1], puzzle.rating, solved));
  return history;
}

export const playerRating = (attempts: readonly Attempt[]): Rating =>
  ratingHistory(attempts).at(-1) ?? NEW_PLAYER;
