import type { RacePlan } from '../../../app/race/messages.ts';
import { defaultPlan } from '../../../app/race/plans.ts';
import type { Game } from '../../../core/game.ts';
import { GAME_NAMES, gameByName } from '../../../games/list.ts';
import { raceRules } from '../../../games/races.ts';
import { gameWords } from '../../../text/games.ts';
import { gradeWords } from '../../../text/mines/grades.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { Choice } from '../../parts/choice.tsx';
import { language } from '../../preferences.ts';
import { presetLabel } from '../../quick-starts.ts';

const MINUTES = [1, 2, 3, 5, 10, 20];

export function PlanFields({ plan, onChange }: { plan: RacePlan; onChange(plan: RacePlan): void }) {
  const words = raceWebWords[language.value];
  const grades = gradeWords[language.value];
  const { presets }: Game = gameByName(plan.game);
  const { graded } = raceRules(plan.game);
  const byGrade = graded.find((settings) => settings === plan.settings);
  const levels = presets.map((settings): [string, object] => [
    presetLabel(plan.game, settings, language.value),
    settings,
  ]);
  if (graded.length > 0) levels.push([grades.byGrade, byGrade ?? graded[0]]);
  return (
    <>
      <Choice
        legend={words.game}
        value={plan.game}
        options={GAME_NAMES.map((name) => [name, gameWords(name, language.value).name])}
        onChange={(name) => onChange(defaultPlan(name))}
      />
      {levels.length > 1 && (
        <Choice
          legend={words.level}
          value={`${levels.findIndex(([, settings]) => settings === plan.settings)}`}
          options={levels.map(([label], at) => [`${at}`, label])}
          onChange={(at) => onChange({ ...plan, settings: levels[Number(at)][1] })}
        />
      )}
      {byGrade && (
        <>
          <Choice
            legend={grades.grade}
            value={`${graded.indexOf(byGrade)}`}
            options={graded.map(({ grade }, at) => [`${at}`, grades.names[grade]])}
            onChange={(at) => onChange({ ...plan, settings: graded[Number(at)] })}
          />
          <p class="muted">{grades.about[byGrade.grade]}</p>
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
