import { formatAction } from '../../core/action.ts';
import type { Plan, PlanStep } from '../../games/minefield/planner/plan.ts';
import { passesTurn } from '../../games/minefield/rules.ts';
import { isDirection } from '../../games/robot/rules.ts';
import { at, bilingual, counted, type Language, percent } from '../language.ts';
import { actionLabel } from '../names.ts';
import { cockroaches } from './events.ts';

/** More clauses than this, and nobody keeps the plan in mind. */
const MOST_CLAUSES = 6;

const phrases = bilingual(
  {
    plan: 'Plan',
    wait: (turns: number) => (turns > 1 ? `wait ${turns} turns` : 'wait'),
    move: (direction: string, steps: number) => `move ${direction}${steps > 1 ? ` ${steps} times` : ''}`,
    unflag: (cell: string) => `take the flag off ${cell}`,
    open: (cell: string) => `open ${cell}`,
    gun: (cell: string, shots: number) =>
      `shoot the cockroach at ${cell}${shots > 1 ? ` ${shots} times` : ''}`,
    mine: (cell: string, kills: number) => `shoot the mine at ${cell} to kill ${kills}`,
    gamble: (cell: string, chance: string, kills: number) =>
      `shoot ${cell}, a mine with chance ${chance}, to kill ${kills}`,
    ifLucky: 'If those mines are there, that',
    surely: 'That',
    inAll: (turns: number) => `takes ${counted(turns, 'turn')} in all`,
    clears: (health: number) => `and clears the wave with ${health} health.`,
    leaves: (count: number, health: number) => `and leaves ${cockroaches(count)} and ${health} health.`,
    dies: 'and even so the robot dies.',
  },
  {
    plan: 'Rencana',
    wait: (turns) => (turns > 1 ? `tunggu ${turns} giliran` : 'tunggu'),
    move: (direction, steps) =>
      `${/^k/.test(direction) ? 'ke ' : ''}${direction}${steps > 1 ? ` ${steps} kali` : ''}`,
    unflag: (cell) => `cabut bendera di ${cell}`,
    open: (cell) => `buka ${cell}`,
    gun: (cell, shots) => `tembak kecoak di ${cell}${shots > 1 ? ` ${shots} kali` : ''}`,
    mine: (cell, kills) => `tembak ranjau di ${cell} untuk membasmi ${kills} kecoak`,
    gamble: (cell, chance, kills) =>
      `tembak ${cell}, yang peluang ranjaunya ${chance}, untuk membasmi ${kills} kecoak`,
    ifLucky: 'Kalau ranjaunya memang ada, rencana ini',
    surely: 'Rencana ini',
    inAll: (turns) => `butuh ${turns} giliran`,
    clears: (health) => `dan menuntaskan gelombang dengan sisa nyawa ${health}.`,
    leaves: (count, health) => `dan menyisakan ${count} kecoak, dengan sisa nyawa ${health}.`,
    dies: 'tetapi robot tetap tumbang.',
  },
);

function clause({ action, kills, chance }: PlanStep, times: number, language: Language): string {
  const words = phrases[language];
  if (!action.at) {
    return isDirection(action.verb)
      ? words.move(actionLabel(action.verb, language), times)
      : words.wait(times);
  }
  const cell = at(action.at);
  if (action.verb !== 'shoot') return (action.verb === 'flag' ? words.unflag : words.open)(cell);
  if (chance === undefined) return words.gun(cell, times);
  return chance === 1 ? words.mine(cell, kills) : words.gamble(cell, percent(chance, language, 0), kills);
}

/** A plan as two sentences: what to do, and how it ends. */
export function sayPlan({ steps, health, survivors }: Plan, language: Language): string[] {
  const words = phrases[language];
  const runs: { step: PlanStep; times: number }[] = [];
  for (const step of steps) {
    const last = runs.at(-1);
    const repeats =
      last &&
      formatAction(last.step.action) === formatAction(step.action) &&
      last.step.chance === step.chance;
    if (repeats) last.times++;
    else runs.push({ step, times: 1 });
  }
  const clauses = runs.slice(0, MOST_CLAUSES).map(({ step, times }) => clause(step, times, language));
  const turns = steps.filter(({ action }) => passesTurn(action.verb)).length;
  const lucky = steps.some(({ chance = 1 }) => chance < 1);
  const alive = survivors > 0 ? words.leaves(survivors, health) : words.clears(health);
  return [
    `${words.plan}: ${clauses.join('; ')}${runs.length > MOST_CLAUSES ? '; …' : '.'}`,
    `${lucky ? words.ifLucky : words.surely} ${words.inAll(turns)} ${health > 0 ? alive : words.dies}`,
  ];
}
