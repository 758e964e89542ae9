import type { HintOf } from '../../games/coaches.ts';
import type { GameName, KindOf } from '../../games/list.ts';
import type { ScreenView } from './view.ts';
import { minefieldView } from './views/minefield-view.ts';
import { minesView } from './views/mines-view.ts';
import { robotView } from './views/robot-view.ts';

const VIEWS: { [N in GameName]: ScreenView<KindOf<N>, HintOf<N>> } = {
  mines: minesView,
  robot: robotView,
  minefield: minefieldView,
};

export function screenView(game: GameName): ScreenView {
  return VIEWS[game];
}
