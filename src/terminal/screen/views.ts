import type { HintOf } from '../../games/coaches.ts';
import type { GameName, KindOf } from '../../games/list.ts';
import type { ScreenView } from './view.ts';
import { minesView } from './views/mines-view.ts';
import { robotView } from './views/robot-view.ts';

const VIEWS: { [N in GameName]?: ScreenView<KindOf<N>, HintOf<N>> } = { mines: minesView, robot: robotView };

export function screenView(game: GameName): ScreenView {
  const view = VIEWS[game];
  if (!view) throw new Error(`${game} has no full-screen view`);
  return view;
}

export function hasScreenView(game: GameName): boolean {
  return game in VIEWS;
}
