import type { RacePlan, RoomState } from '../../../app/race/messages.ts';
import type { Game } from '../../../core/game.ts';
import { GAME_NAMES, type GameName, gameByName } from '../../../games/list.ts';
import { raceRules } from '../../../games/races.ts';
import { gameWords } from '../../../text/games.ts';
import { levelLabel } from '../../../text/names.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Choice } from '../../parts/choice.tsx';
import { language } from '../../preferences.ts';

const MINUTES = [1, 2, 3, 5, 10, 20];

export function usualPlan(game: GameName): RacePlan {
  return { game, settings: gameByName(game).presets[0], seconds: raceRules(game).seconds };
}

/** The choices that come nearest to a room's next round. */
export function nearestPlan({ game, level, seconds }: RoomState['next']): RacePlan {
  const rules: Game = gameByName(game);
  const preset = rules.presets.find((settings) => rules.level(settings) === level.split(' ')[0]);
  return { game, seconds, settings: preset ?? rules.presets[0] };
}

export function PlanFields({ plan, onChange }: { plan: RacePlan; onChange(plan: RacePlan): void }) {
  const words = raceWebWords[language.value];
  const game: Game = gameByName(plan.game);
  return (
    <>
      <Choice
        legend={words.game}
        value={plan.game}
        options={GAME_NAMES.map((name) => [name, gameWords(name, language.value).name])}
        onChange={(name) => onChange(usualPlan(name))}
      />
      {game.presets.length > 1 && (
        <Choice
          legend={words.level}
          value={`${game.presets.indexOf(plan.settings)}`}
          options={game.presets.map((settings, at) => [
            `${at}`,
            levelLabel(game.level(settings), language.value).replace(/(\d)x(\d)/, '$1×$2'),
          ])}
          onChange={(at) => onChange({ ...plan, settings: game.presets[Number(at)] })}
        />
      )}
      <Choice
        legend={words.timeLimit}
        value={`${plan.seconds}`}
        options={MINUTES.map((minutes) => [`${minutes * 60}`, words.minutes(minutes)])}
        onChange={(seconds) => onChange({ ...plan, seconds: Number(seconds) })}
      />
    </>
  );
}
