import { isTool } from '../../games/minefield/expedition/rules.ts';
import type { Plan } from '../../games/minefield/planner/plan.ts';
import { type MinefieldPosition, passesTurn } from '../../games/minefield/rules.ts';
import type { MinefieldHint } from '../../games/minefield/solve.ts';
import { at, bilingual, counted, type Language, listed } from '../language.ts';
import { upgradeCards } from './cards.ts';
import { cockroaches } from './events.ts';
import { sayAim, sayPlan } from './plan.ts';

const MOST_CELLS = 4;

const phrases = bilingual(
  {
    over: 'There is nothing left to do.',
    someSafe: (count: number) =>
      `The numbers prove ${counted(count, 'cell')} in range safe. Opening is free, and may show you a mine.`,
    kill: (kills: number) => `kill ${cockroaches(kills)}`,
    upgrade: 'Any of the three will help. Think of your health, and of what troubled you in this field.',
    strike: (aim: string, turns: number, sure: boolean) =>
      `${sure ? 'A mine that the numbers prove' : 'A cell that may be a mine'} can ${aim} ${turns === 1 ? 'right now' : `in ${turns} turns`}.`,
    probe: 'Nothing in range is proved safe. Shooting a cell is safer than opening it.',
    tool: (name: string) => `Now is the time to use an upgrade: ${name}.`,
    way: 'A proved mine blocks the way. Its crater can be walked on.',
    fight: 'A cockroach in range is worth a shot.',
    move: 'Keep moving: it is free, brings new cells into range, and dodges bites and spit.',
    wait: 'Let them come a step closer.',
    gun: 'No mine will help in time. Shoot the cockroaches instead.',
    open: (cells: readonly string[], more: number) =>
      `First open what is proved safe, for free: ${listed(more > 0 ? [...cells, `${more} more`] : cells, 'and')}.`,
  },
  {
    over: 'Tidak ada lagi yang bisa dilakukan.',
    someSafe: (count) =>
      `Dari angkanya, ada ${count} petak dalam jangkauan yang pasti aman. Membukanya gratis, dan bisa menunjukkan letak ranjau.`,
    kill: (kills) => `membasmi ${kills} kecoak`,
    upgrade: 'Ketiganya berguna. Pertimbangkan sisa nyawamu, dan apa yang paling merepotkan di ladang ini.',
    strike: (aim, turns, sure) =>
      `Ada petak yang ${sure ? 'pasti' : 'mungkin'} berisi ranjau dan bisa ${aim} ${turns === 1 ? 'sekarang juga' : `dalam ${turns} giliran`}.`,
    probe: 'Tidak ada petak dalam jangkauan yang pasti aman. Menembak petak lebih aman daripada membukanya.',
    tool: (name) => `Ini saatnya memakai kemampuanmu: ${name}.`,
    way: 'Ada ranjau yang menghalangi jalan. Kawahnya nanti bisa dilewati.',
    fight: 'Ada kecoak dalam jangkauan yang sebaiknya ditembak.',
    move: 'Teruslah bergerak: gratis, menjangkau petak baru, dan menghindari gigitan serta semburan.',
    wait: 'Biarkan mereka mendekat selangkah lagi.',
    gun: 'Tidak sempat memakai ranjau. Tembak saja kecoaknya.',
    open: (cells, more) =>
      `Buka dulu yang pasti aman, gratis: ${listed(more > 0 ? [...cells, `${more} petak lain`] : cells, 'dan')}.`,
  },
);

function expeditionFirstHint({ steps }: Plan, language: Language): string {
  const words = phrases[language];
  const [{ action, chance }] = steps;
  if (isTool(action.verb)) return words.tool(upgradeCards[language][action.verb].name);
  const turns = steps.filter((step) => passesTurn(step.action.verb));
  const first = turns.findIndex((step) => step.chance !== undefined && sayAim(step, language) !== '');
  if (first >= 0) return words.strike(sayAim(turns[first], language), first + 1, turns[first].chance === 1);
  if (chance === 1) return words.way;
  if (action.verb === 'shoot') return chance === undefined ? words.fight : words.probe;
  return action.verb === 'wait' ? words.wait : words.move;
}

/** Level 1 says what there is to find, and names no cell. Level 2 gives the plan. */
export function minefieldHintLines(
  { expedition }: MinefieldPosition,
  { action, safe, plan }: MinefieldHint,
  language: Language,
  level: number,
): string[] {
  const words = phrases[language];
  if (action === null) return [words.over];
  if (level > 1) {
    const open =
      safe.length > 0 ? [words.open(safe.slice(0, MOST_CELLS).map(at), safe.length - MOST_CELLS)] : [];
    // On an expedition, what those cells show nearly always changes the plan.
    return expedition && open.length > 0 ? open : [...open, ...sayPlan(plan, language)];
  }
  if (safe.length > 0) return [words.someSafe(safe.length)];
  if (expedition) return [expedition.offer.length > 0 ? words.upgrade : expeditionFirstHint(plan, language)];
  const turns = plan.steps.filter((step) => passesTurn(step.action.verb));
  const first = turns.findIndex(({ chance }) => chance !== undefined);
  if (first < 0) return [words.gun];
  return [words.strike(words.kill(turns[first].kills), first + 1, turns[first].chance === 1)];
}
