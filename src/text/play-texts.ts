import type { Position } from '../core/game.ts';
import type { GameName, TypesByName } from '../games/list.ts';
import type { PlayText } from './game-words.ts';
import { gameWords } from './games.ts';
import type { Language } from './language.ts';
import { sayEvents } from './minefield/events.ts';
import { expeditionRules } from './minefield/expedition-rules.ts';
import { sayMinesEvents } from './mines/words.ts';
import { sayRobotEvents } from './robot/words.ts';

const PLAY_TEXTS: { readonly [N in GameName]: PlayText<TypesByName<N>> } = {
  mines: { events: sayMinesEvents },
  robot: { events: sayRobotEvents },
  minefield: {
    events: sayEvents,
    modeRules: ({ expedition }, language) => expedition && expeditionRules[language],
  },
};

export function playText(game: GameName): PlayText {
  return PLAY_TEXTS[game];
}

/** The rules that hold in a position, in a few sentences. */
export function sayRules(game: GameName, position: Position, language: Language): readonly string[] {
  return playText(game).modeRules?.(position, language) ?? gameWords(game, language).rules;
}
