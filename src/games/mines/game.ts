import type { Verb } from '../../core/action.ts';
import type { Game } from '../../core/game.ts';
import { checkSettings, levelKey, newBoardRequest } from './settings.ts';
import { MinesState, type MinesTypes } from './state.ts';

/** The click that each action counts as. */
export const CLICKS = { open: 'left', flag: 'right', chord: 'chord' } as const;

export const FIELD_VERBS: readonly Verb[] = [
  { name: 'open', aliases: ['o', 'buka'], takesCell: true },
  { name: 'flag', aliases: ['f', 'tandai'], takesCell: true },
  { name: 'chord', aliases: ['c', 'sapu'], takesCell: true },
];

export const mines: Game<MinesTypes> = {
  name: 'mines',
  rulesVersion: 1,
  grammar: { verbs: FIELD_VERBS, bareCell: ['open'] },
  checkSettings,
  level: levelKey,
  again: newBoardRequest,
  start: (settings, seed) => new MinesState(settings, seed),
};
