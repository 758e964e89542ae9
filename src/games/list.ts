import { excerpt, type Fail, raise } from '../core/error.ts';
import type { Game } from '../core/game.ts';
import { minefield } from './minefield/game.ts';
import { mines } from './mines/game.ts';
import { robot } from './robot/game.ts';

/** Every game, in menu order. Tables keyed by `GameName` then ask the type checker for its words and views. */
export const GAMES = { mines, robot, minefield };

export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];
export type TypesByName<N extends GameName> = (typeof GAMES)[N] extends Game<infer K> ? K : never;

export type ListProblem = { code: 'unknown-game'; name: string; names: string[] };
const fail: Fail<ListProblem> = raise;

export function parseGameName(name: string): GameName {
  const known = GAME_NAMES.find((candidate) => candidate === name.trim().toLowerCase());
  return known ?? fail({ code: 'unknown-game', name: excerpt(name), names: GAME_NAMES });
}
