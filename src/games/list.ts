import { excerpt, fail } from '../core/error.ts';
import type { Game } from '../core/game.ts';
import { minefield } from './minefield/game.ts';
import { mines } from './mines/game.ts';
import { robot } from './robot/game.ts';

/** Every game, in menu order. The type checker then asks for its words and its views. */
export const GAMES = { mines, robot, minefield };

export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export type TypesByName<N extends GameName> = (typeof GAMES)[N] extends Game<infer T> ? T : never;
/** The types of whichever game. A position, hint or review of it is a union that its own fields narrow. */
export type AnyGameTypes = { [N in GameName]: TypesByName<N> }[GameName];

export type ListProblem = { code: 'unknown-game'; name: string; names: string[] };

export function gameByName(name: GameName): Game<AnyGameTypes> {
  return GAMES[name];
}

export function parseGameName(name: string): GameName {
  const known = GAME_NAMES.find((candidate) => candidate === name.trim().toLowerCase());
  return known ?? fail({ code: 'unknown-game', name: excerpt(name), names: GAME_NAMES });
}
