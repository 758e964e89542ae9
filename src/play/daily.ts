import type { Request } from '../core/game.ts';
import { LEVELS, type Level } from '../games/mines/settings.ts';

/** Today in UTC, as YYYY-MM-DD: the whole world plays the same daily game at the same time. */
export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

/** The settings and seed of today's daily game. */
export function dailyRequest<S extends object>(
  settings: S,
): { settings: S & { daily: string }; seed: string } {
  const daily = today();
  return { settings: { ...settings, daily }, seed: `daily-${daily}` };
}

/** Today's no-guess Minesweeper board. */
export function dailyBoard(level: Level = 'intermediate'): Request {
  return { ...dailyRequest({ ...LEVELS[level], noGuess: true }), unprepared: true };
}
