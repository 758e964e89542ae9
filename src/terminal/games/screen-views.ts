import type { GameName, TypesByName } from '../../games/list.ts';
import type { ScreenView } from '../screen/view.ts';
import { minefieldView } from './minefield/screen.ts';
import { minesView } from './mines/screen.ts';
import { robotView } from './robot/screen.ts';

const VIEWS: { [N in GameName]: ScreenView<TypesByName<N>> } = {
  mines: minesView,
  robot: robotView,
  minefield: minefieldView,
};

export function screenView(game: GameName): ScreenView {
  return VIEWS[game];
}
