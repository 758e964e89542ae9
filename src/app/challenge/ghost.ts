import { clearedShare } from '../../games/challenges.ts';
import { type Ghost, MAX_GHOST_MS, PACE_SCALE, PACE_STEPS } from '../../records/ghost.ts';
import { Match } from '../../records/match.ts';
import { matchAt } from '../../records/played-game.ts';
import type { GameRecord } from '../../records/record.ts';

/** The ghost of a game, up to its first ending. */
export function makeGhost(record: GameRecord, name = ''): Ghost {
  const whole = Match.replay(record);
  const ending = whole.ending();
  const ms = Math.min(Math.round(ending.ms), MAX_GHOST_MS);
  const entries = record.entries.slice(0, ending.entries);
  const match = matchAt(record, 0);
  let played = 0;
  const pace = Array.from({ length: PACE_STEPS }, (_, step) => {
    const until = (ending.ms * (step + 1)) / PACE_STEPS;
    for (; played < entries.length && entries[played].ms <= until; played++)
      match.replayEntry(entries[played]);
    return Math.floor(clearedShare(match.position()) * PACE_SCALE);
  });
  return { name, ms, won: ending.outcome === 'won', assisted: whole.assisted, pace };
}

/** How much the ghost had cleared at a time of the game's clock. `start` is what was open before the clock ran. */
export function ghostShare({ ms: total, pace }: Ghost, ms: number, start = 0): number {
  const shares = [Math.min(start, pace[0] / PACE_SCALE), ...pace.map((cleared) => cleared / PACE_SCALE)];
  if (ms >= total) return shares[PACE_STEPS];
  const steps = (ms / total) * PACE_STEPS;
  const step = Math.floor(steps);
  return shares[step] + (shares[step + 1] - shares[step]) * (steps - step);
}
