import type { NewGameRequest } from './game.ts';

/** The daily game of a date. Its seed is frozen, so that every version gives everyone the same game. */
export function dailyRequest<Settings extends object>(
  daily: string,
  settings: Settings,
): NewGameRequest<Settings> {
  return { settings: { ...settings, daily }, seed: `daily-${daily}`, daily };
}
