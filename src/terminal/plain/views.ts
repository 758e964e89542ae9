import type { GameName, KindOf } from '../../games/list.ts';
import { minefieldView } from './minefield-view.ts';
import { minesView } from './mines-view.ts';
import { robotView } from './robot-view.ts';
import type { PlainView } from './view.ts';

const VIEWS: { [N in GameName]: PlainView<KindOf<N>> } = {
  mines: minesView,
  robot: robotView,
  minefield: minefieldView,
};

export function plainView(game: GameName): PlainView {
  return VIEWS[game];
}
