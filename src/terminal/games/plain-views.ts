import type { GameName, TypesByName } from '../../games/list.ts';
import type { PlainView } from '../plain/view.ts';
import { minefieldView } from './minefield/plain.ts';
import { minesView } from './mines/plain.ts';
import { robotView } from './robot/plain.ts';

const VIEWS: { [N in GameName]: PlainView<TypesByName<N>> } = {
  mines: minesView,
  robot: robotView,
  minefield: minefieldView,
};

export function plainView(game: GameName): PlainView {
  return VIEWS[game];
}
