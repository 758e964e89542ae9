import type { RacePlan, RoomState } from '../../../app/race/messages.ts';
import type { Game } from '../../../core/game.ts';
import { GAME_NAMES, type GameName, gameByName } from '../../../games/list.ts';
import { GRADE_SIZES, GRADES } from '../../../games/mines/grades.ts';
import { raceRules } from '../../../games/races.ts';
import { gameWords } from '../../../text/games.ts';
import { gradeWords } from '../../../text/mines/grades.ts';
import { levelLabel } from '../../../text/names.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Choice } from '../../parts/choice.tsx';
import { language } from '../../preferences.ts';

const MINUTES = [1, 2, 3, 5, 10, 20];
/** Minesweeper's grades, each at its usual size. */
const GRADED = GRADES.map((grade) => ({ ...GRADE_SIZES[grade], noGuess: true, grade }));

export function usualPlan(game: GameName): RacePlan {
  return { game, settings: gameByName(game).presets[0], seconds: raceRules(game).seconds };
}

/** The choices that come nearest to a room's next round. */
export function nearestPlan({ game, level, seconds }: RoomState['next']): RacePlan {
  const rules: Game = gameByName(game);
  const [size, kind] = level.split(' ');
  const graded = game === 'mines' ? GRADED.find(({ grade }) => grade === kind) : undefined;
  const preset = rules.presets.find((settings) => rules.level(settings) === size);
  return { game, seconds, settings: graded ?? preset ?? rules.presets[0] };
}

export function PlanFields({ plan, onChange }: { plan: RacePlan; onChange(plan: RacePlan): void }) {
  const words = raceWebWords[language.value];
  const grades = gradeWords[language.value];
  const game: Game = gameByName(plan.game);
  const graded = GRADED.find((settings) => settings === plan.settings);
  const levels = game.presets.map((settings): [string, object] => [
    levelLabel(game.level(settings), language.value).replace(/(\d)x(\d)/, '$1×$2'),
    settings,
  ]);
  if (plan.game === 'mines') levels.push([grades.byGrade, graded ?? GRADED[0]]);
  return (
    <>
      <Choice
        legend={words.game}
        value={plan.game}
        options={GAME_NAMES.map((name) => [name, gameWords(name, language.value).name])}
        onChange={(name) => onChange(usualPlan(name))}
      />
      {levels.length > 1 && (
        <Choice
          legend={words.level}
          value={`${levels.findIndex(([, settings]) => settings === plan.settings)}`}
          options={levels.map(([label], at) => [`${at}`, label])}
          onChange={(at) => onChange({ ...plan, settings: levels[Number(at)][1] })}
        />
      )}
      {graded && (
        <>
          <Choice
            legend={grades.grade}
            value={graded.grade}
            options={GRADES.map((grade) => [grade, grades.names[grade]])}
            onChange={(grade) => onChange({ ...plan, settings: GRADED[GRADES.indexOf(grade)] })}
          />
          <p class="muted">{grades.about[graded.grade]}</p>
        </>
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
