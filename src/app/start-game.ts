import type { Game, NewGameRequest } from '../core/game.ts';
import { GAMES, type GameName } from '../games/list.ts';
import { LEVELS, type Level } from '../games/mines/settings.ts';
import type { Summary } from '../records/summary.ts';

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
export function dailyBoard(level: Level = 'intermediate'): NewGameRequest {
  return { ...dailyRequest({ ...LEVELS[level], noGuess: true }), unprepared: true };
}

/** Whether a game is the daily one asked for, and still under way. It then goes on: a second go could set no best. */
export function isDailyBegun(game: GameName, { settings, seed }: NewGameRequest, other: Summary): boolean {
  const rules: Game = GAMES[game];
  return (
    other.resumable && other.game === game && other.seed === seed && other.level === rules.level(settings)
  );
}
