import type { Advice, Coach } from '../core/coach.ts';
import type { GameName, TypesByName } from './list.ts';
import type { MinefieldAdvice } from './minefield/coach.ts';
import type { MinesAdvice } from './mines/coach.ts';
import type { RobotAdvice } from './robot/coach.ts';

interface AdviceByGame extends Record<GameName, Advice> {
  mines: MinesAdvice;
  robot: RobotAdvice;
  minefield: MinefieldAdvice;
}

export type SolutionOf<N extends GameName> = AdviceByGame[N]['solution'];
export type HintOf<N extends GameName> = AdviceByGame[N]['hint'];
export type ReviewOf<N extends GameName> = AdviceByGame[N]['review'];
export type CoachOf<N extends GameName> = Coach<TypesByName<N>, AdviceByGame[N]>;

const COACHES: { [N in GameName]: () => Promise<{ coach: CoachOf<N> }> } = {
  mines: () => import('./mines/coach.ts'),
  robot: () => import('./robot/coach.ts'),
  minefield: () => import('./minefield/coach.ts'),
};

/** A game's solver, hints, bots and review. They are loaded on first use, so that play starts without them. */
export async function loadCoach<N extends GameName>(game: N): Promise<CoachOf<N>> {
  return (await COACHES[game]()).coach;
}
