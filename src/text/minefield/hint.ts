import { type MinefieldPosition, passesTurn } from '../../games/minefield/rules.ts';
import type { MinefieldHint } from '../../games/minefield/solve.ts';
import { at, bilingual, counted, type Language, listed } from '../language.ts';
import { cockroaches } from './events.ts';
import { sayPlan } from './plan.ts';

const MOST_CELLS = 4;

const phrases = bilingual(
  {
    over: 'There is nothing left to do.',
    someSafe: (count: number) =>
      `The numbers prove ${counted(count, 'cell')} in range safe. Opening is free, and may show you a mine.`,
    blast: (kills: number, turns: number, sure: boolean) =>
      `${sure ? 'A mine that the numbers prove' : 'A likely mine'} can kill ${cockroaches(kills)} ${turns === 1 ? 'right now' : `in ${turns} turns`}.`,
    gun: 'No mine will help in time. This is work for the gun.',
    open: (cells: readonly string[], more: number) =>
      `First open what is proved safe, for free: ${listed(more > 0 ? [...cells, `${more} more`] : cells, 'and')}.`,
  },
  {
    over: 'Tidak ada lagi yang bisa dilakukan.',
    someSafe: (count) =>
      `Dari angkanya, ada ${count} petak dalam jangkauan yang pasti aman. Membukanya gratis, dan bisa menunjukkan letak ranjau.`,
    blast: (kills, turns, sure) =>
      `Ada petak yang ${sure ? 'pasti' : 'mungkin'} berisi ranjau dan bisa membasmi ${kills} kecoak ${turns === 1 ? 'sekarang juga' : `dalam ${turns} giliran`}.`,
    gun: 'Tidak sempat memakai ranjau. Tembak saja kecoaknya.',
    open: (cells, more) =>
      `Buka dulu yang pasti aman, gratis: ${listed(more > 0 ? [...cells, `${more} petak lain`] : cells, 'dan')}.`,
  },
);

/** Level 1 says what there is to find, and names no cell. Level 2 gives the plan. */
export function minefieldHintLines(
  _: MinefieldPosition,
  { action, safe, plan }: MinefieldHint,
  language: Language,
  level: number,
): string[] {
  const words = phrases[language];
  if (action === null) return [words.over];
  if (level > 1) {
    const open =
      safe.length > 0 ? [words.open(safe.slice(0, MOST_CELLS).map(at), safe.length - MOST_CELLS)] : [];
    return [...open, ...sayPlan(plan, language)];
  }
  if (safe.length > 0) return [words.someSafe(safe.length)];
  const turns = plan.steps.filter((step) => passesTurn(step.action.verb));
  const first = turns.findIndex(({ chance }) => chance !== undefined);
  return [first < 0 ? words.gun : words.blast(turns[first].kills, first + 1, turns[first].chance === 1)];
}
