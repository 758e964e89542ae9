import type { Game } from '../../core/game.ts';
import { type GameName, gameByName } from '../../games/list.ts';
import { raceRules } from '../../games/races.ts';
import type { RacePlan, RoomState } from './messages.ts';

export function defaultPlan(game: GameName): RacePlan {
  return { game, settings: gameByName(game).presets[0], seconds: raceRules(game).seconds };
}

/** A room's next round as a plan that the host can edit. A custom board gives the game's first preset. */
export function editablePlan({ game: name, level, seconds }: RoomState['next']): RacePlan {
  const game: Game = gameByName(name);
  const { graded, request } = raceRules(name);
  const settings = [...game.presets, ...graded].find(
    (offered) => game.level(request(offered).settings) === level,
  );
  return { game: name, seconds, settings: settings ?? game.presets[0] };
}
