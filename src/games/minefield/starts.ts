import type { NewGameRequest } from '../../core/game.ts';
import { dailyExpedition, dailyMinefield, expeditionSettings } from './game.ts';

export type StartName = 'normal' | 'daily' | 'easy' | 'hard' | 'endless' | 'endlessDaily';

/** What both menus offer, in order. `request` takes today's date. */
export const MINEFIELD_STARTS: readonly { name: StartName; request(date: string): NewGameRequest }[] = [
  { name: 'normal', request: () => ({ settings: expeditionSettings() }) },
  { name: 'daily', request: (date) => dailyExpedition(date) },
  { name: 'easy', request: () => ({ settings: expeditionSettings('easy') }) },
  { name: 'hard', request: () => ({ settings: expeditionSettings('hard') }) },
  { name: 'endless', request: () => ({ settings: {} }) },
  { name: 'endlessDaily', request: dailyMinefield },
];
