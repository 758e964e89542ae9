import type { GameName, TypesByName } from '../../games/list.ts';
import { minefieldView } from './minefield/view.tsx';
import { minesView } from './mines/view.tsx';
import { robotView } from './robot/view.tsx';
import type { WebView } from './view.ts';

const VIEWS: { readonly [N in GameName]: WebView<TypesByName<N>> } = {
  mines: minesView,
  robot: robotView,
  minefield: minefieldView,
};

export function webView(game: GameName): WebView {
  return VIEWS[game];
}
