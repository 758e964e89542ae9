import { formatAction } from '../../core/action.ts';
import { takenUpgrade } from '../../games/minefield/expedition/rules.ts';
import type { Plan, PlanStep } from '../../games/minefield/planner/plan.ts';
import { passesTurn } from '../../games/minefield/rules.ts';
import { isDirection } from '../../games/robot/rules.ts';
import { at, bilingual, counted, type Language, listed, percent } from '../language.ts';
import { actionLabel } from '../names.ts';
import { sayCard, upgradeCards } from './cards.ts';
import { cockroaches } from './events.ts';

/** More clauses than this, and nobody keeps the plan in mind, nor does it fit on a phone. */
const MOST_CLAUSES = 4;

const phrases = bilingual(
  {
    plan: 'Plan',
    wait: (turns: number) => (turns > 1 ? `wait ${turns} turns` : 'wait'),
    move: (direction: string, steps: number) => `move ${direction}${steps > 1 ? ` ${steps} times` : ''}`,
    unflag: (cell: string) => `take the flag off ${cell}`,
    open: (cell: string) => `open ${cell}`,
    jump: (cell: string) => `jump to ${cell}`,
    decoy: (cell: string) => `put the decoy on ${cell}`,
    scan: (cell: string, chance: string) => `scan ${cell}, ${chance} likely to be a mine`,
    take: (card: string) => `Take this upgrade. ${card}`,
    kill: (kills: number) => `kill ${kills}`,
    nests: (count: number) => `destroy ${count === 1 ? 'a nest' : `${count} nests`}`,
    queen: 'hit the queen',
    way: 'clear the way',
    and: 'and',
    throw: (cell: string, aim: string) => `throw a mine at ${cell} to ${aim}`,
    probe: (cell: string, chance: string) =>
      `shoot ${cell}, ${chance} likely to be a mine, to see what it holds`,
    gun: (cell: string, shots: number) =>
      `shoot the cockroach at ${cell}${shots > 1 ? ` ${shots} times` : ''}`,
    mine: (cell: string, aim: string) => `shoot the mine at ${cell} to ${aim}`,
    gamble: (cell: string, chance: string, aim: string) =>
      `shoot ${cell}, ${chance} likely to be a mine, to ${aim}`,
    ifLucky: 'If those mines are there, that',
    surely: 'That',
    inAll: (turns: number) => `takes ${counted(turns, 'turn')} in all`,
    clears: (health: number) => `and clears the wave with ${health} health.`,
    clearsField: (health: number) => `and clears the field with ${health} health.`,
    leaves: (count: number, health: number) =>
      `and leaves ${count > 0 ? cockroaches(count) : 'no cockroaches'} and ${health} health.`,
    dies: 'but the robot still dies.',
  },
  {
    plan: 'Rencana',
    wait: (turns) => (turns > 1 ? `tunggu ${turns} giliran` : 'tunggu'),
    move: (direction, steps) =>
      `${/^k/.test(direction) ? 'ke ' : ''}${direction}${steps > 1 ? ` ${steps} kali` : ''}`,
    unflag: (cell) => `cabut bendera di ${cell}`,
    open: (cell) => `buka ${cell}`,
    jump: (cell) => `lompat ke ${cell}`,
    decoy: (cell) => `pasang umpan di ${cell}`,
    scan: (cell, chance) => `pindai ${cell}, yang peluang ranjaunya ${chance}`,
    take: (card) => `Ambil kemampuan ini. ${card}`,
    kill: (kills) => `membasmi ${kills} kecoak`,
    nests: (count) => `menghancurkan ${count} sarang`,
    queen: 'melukai ratu',
    way: 'membuka jalan',
    and: 'dan',
    throw: (cell, aim) => `lempar ranjau ke ${cell} untuk ${aim}`,
    probe: (cell, chance) => `tembak ${cell}, yang peluang ranjaunya ${chance}, untuk melihat isinya`,
    gun: (cell, shots) => `tembak kecoak di ${cell}${shots > 1 ? ` ${shots} kali` : ''}`,
    mine: (cell, aim) => `tembak ranjau di ${cell} untuk ${aim}`,
    gamble: (cell, chance, aim) => `tembak ${cell}, yang peluang ranjaunya ${chance}, untuk ${aim}`,
    ifLucky: 'Kalau ranjaunya memang ada, rencana ini',
    surely: 'Rencana ini',
    inAll: (turns) => `butuh ${turns} giliran`,
    clears: (health) => `dan menuntaskan gelombang dengan sisa nyawa ${health}.`,
    clearsField: (health) => `dan menuntaskan ladang dengan sisa nyawa ${health}.`,
    leaves: (count, health) =>
      `dan ${count > 0 ? `menyisakan ${count}` : 'tidak menyisakan'} kecoak, dengan sisa nyawa ${health}.`,
    dies: 'tetapi robot tetap tumbang.',
  },
);

/** What a step's blast is for, to follow "to". Empty if it hits nothing. */
export function sayAim({ kills, nests, hitsQueen }: PlanStep, language: Language): string {
  const words = phrases[language];
  const aims = [
    ...(nests ? [words.nests(nests)] : []),
    ...(hitsQueen ? [words.queen] : []),
    ...(kills > 0 ? [words.kill(kills)] : []),
  ];
  return listed(aims, words.and);
}

function clause(step: PlanStep, times: number, language: Language): string {
  const { action, chance } = step;
  const words = phrases[language];
  if (!action.at) {
    return isDirection(action.verb)
      ? words.move(actionLabel(action.verb, language), times)
      : words.wait(times);
  }
  const cell = at(action.at);
  const aim = sayAim(step, language);
  const odds = percent(chance ?? 0, language, 0);
  if (action.verb === 'jump' || action.verb === 'decoy') return words[action.verb](cell);
  if (action.verb === 'scan') return words.scan(cell, odds);
  if (action.verb === 'throw') return words.throw(cell, aim);
  if (action.verb !== 'shoot') return (action.verb === 'flag' ? words.unflag : words.open)(cell);
  if (chance === undefined) return words.gun(cell, times);
  if (chance === 1) return words.mine(cell, aim || words.way);
  return aim ? words.gamble(cell, odds, aim) : words.probe(cell, odds);
}

/** A plan as two sentences: what to do, and how it ends. */
export function sayPlan({ steps, health, survivors, clears }: Plan, language: Language): string[] {
  const words = phrases[language];
  const upgrade = takenUpgrade(steps.at(0)?.action.verb ?? '');
  if (upgrade) return [words.take(sayCard(upgradeCards[language][upgrade]))];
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
  const plan = `${words.plan}: ${clauses.join('; ')}${runs.length > MOST_CLAUSES ? '; …' : '.'}`;
  const isExpedition = clears !== undefined;
  // An expedition's plan stops at an unproved cell, so how it ends is open.
  if (isExpedition && lucky) return [plan];
  const cleared = isExpedition
    ? clears && words.clearsField(health)
    : survivors === 0 && words.clears(health);
  const alive = cleared || words.leaves(survivors, health);
  return [
    plan,
    `${lucky ? words.ifLucky : words.surely} ${words.inAll(turns)} ${health > 0 ? alive : words.dies}`,
  ];
}
