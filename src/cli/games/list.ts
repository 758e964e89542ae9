import type { GameName, TypesByName } from '../../games/list.ts';
import type { GameFlags } from './flags.ts';
import { minefieldFlags } from './minefield.ts';
import { minesFlags } from './mines.ts';
import { robotFlags } from './robot.ts';

export const GAME_FLAGS: { readonly [N in GameName]: GameFlags<TypesByName<N>['settings']> } = {
  mines: minesFlags,
  robot: robotFlags,
  minefield: minefieldFlags,
};
