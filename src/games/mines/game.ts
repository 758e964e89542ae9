import type { Verb } from '../../core/action.ts';
import type { Game } from '../../core/game.ts';
import { type MinesKind, MinesRound } from './round.ts';
import { checkSettings, freshBoard, levelOf } from './settings.ts';

/** The click that each action counts as. */
export const CLICKS = { open: 'left', flag: 'right', chord: 'chord' } as const;

export const FIELD_VERBS: readonly Verb[] = [
  { name: 'open', aliases: ['o', 'buka'], takesCell: true },
  { name: 'flag', aliases: ['f', 'tandai'], takesCell: true },
  { name: 'chord', aliases: ['c', 'sapu'], takesCell: true },
];

export const mines: Game<MinesKind> = {
  name: 'mines',
  rulesVersion: 1,
  grammar: { verbs: FIELD_VERBS, bareCell: ['open'] },
  checkSettings,
  level: levelOf,
  again: freshBoard,
  start: (settings, seed) => new MinesRound(settings, seed),
};
