import type { Game } from '../core/game.ts';
import type { GameName } from '../games/list.ts';
import { gameByName } from '../games/list.ts';
import { today } from '../records/clock.ts';
import type { Language } from '../text/language.ts';
import { levelLabel } from '../text/names.ts';
import { minesWebWords } from '../text/web/mines.ts';
import { webView } from './games/list.ts';
import type { QuickStart } from './games/view.ts';

/** A level's name on a button. Its key has a plain x, which every terminal can show. */
export function presetLabel(name: GameName, settings: object, language: Language): string {
  const game: Game = gameByName(name);
  return levelLabel(game.level(settings), language).replace(/(\d)x(\d)/, '$1×$2');
}

/** The games on offer in one click. The first is for newcomers. */
export function quickStarts(name: GameName, language: Language): QuickStart[] {
  const own = webView(name).quickStarts?.(language);
  if (own) return own;
  const game = gameByName(name);
  const { daily } = game;
  const presets = game.presets.map((settings) => ({
    label: presetLabel(name, settings, language),
    request: () => ({ settings }),
  }));
  return daily
    ? [...presets, { label: minesWebWords[language].daily, request: () => daily(today()) }]
    : presets;
}
