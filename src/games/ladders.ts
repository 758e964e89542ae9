import type { Bot, BotName, Coach } from '../core/coach.ts';
import type { Random } from '../core/random.ts';
import type { GameName, TypesByName } from './list.ts';

/** Each game's built-in bots, weakest first. The names are promised: flags take them, and progress is stored by them. */
export const LADDERS = {
  mines: ['random', 'one-number', 'two-numbers', 'greedy', 'best'],
  robot: ['random', 'wanderer', 'column-first', 'greedy', 'best'],
  minefield: ['random', 'greedy', 'trapper', 'best'],
} as const satisfies Record<GameName, readonly string[]>;

export type RungName<N extends GameName = GameName> = (typeof LADDERS)[N][number];

/** Makers of the bots that a coach lacks. Each takes its own game's positions. */
type RungBots<N extends GameName> = Record<
  Exclude<RungName<N>, BotName>,
  (random: Random) => Bot<TypesByName<N>['position']>
>;

const LOADERS: { readonly [N in GameName]: () => Promise<{ rungBots: RungBots<N> }> } = {
  mines: () => import('./mines/rung-bots.ts'),
  robot: () => import('./robot/rung-bots.ts'),
  minefield: () => import('./minefield/rung-bots.ts'),
};

export async function loadRungBots(game: GameName): Promise<Record<string, Coach['bots'][BotName]>> {
  return (await LOADERS[game]()).rungBots;
}
