import type { GameName } from '../../games/list.ts';
import type { GameFlags } from './flags.ts';
import { minefieldFlags } from './minefield.ts';
import { minesFlags } from './mines.ts';
import { robotFlags } from './robot.ts';

export const GAME_FLAGS: Readonly<Record<GameName, GameFlags>> = {
  mines: minesFlags,
  robot: robotFlags,
  minefield: minefieldFlags,
};
