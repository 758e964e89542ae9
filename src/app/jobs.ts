import type { Position } from '../core/game.ts';
import { type HintOf, loadCoach, type SolutionOf } from '../games/coaches.ts';
import { type GameName, parseGameName, type TypesByName } from '../games/list.ts';

type PositionIn<N extends GameName> = Position & { readonly game: N | (string & {}) };

/** The slow work of play, as plain data in and out, so that a worker can expose it as it is. */
export const jobs = {
  async hint<N extends GameName>(position: PositionIn<N>): Promise<HintOf<N>> {
    const coach = await loadCoach(parseGameName(position.game) as N);
    return coach.hint(coach.checkPosition(position));
  },

  async solve<N extends GameName>(position: PositionIn<N>): Promise<SolutionOf<N>> {
    const coach = await loadCoach(parseGameName(position.game) as N);
    return coach.solve(coach.checkPosition(position));
  },

  /** Settings that are ready to play. Throws a `PetakError` if no no-guess board is found. */
  async prepare<N extends GameName>(
    game: N,
    settings: TypesByName<N>['settings'] | object,
    seed: string,
  ): Promise<TypesByName<N>['settings']> {
    const coach = await loadCoach(game);
    return coach.prepare?.(settings, seed) ?? settings;
  },
};

export type Jobs = typeof jobs;
