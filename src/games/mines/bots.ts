import type { Bot, Coach } from '../../core/coach.ts';
import { cellAt } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { bestGuess } from './guess/best-guess.ts';
import { safestCell } from './guess/safest.ts';
import { moveAmong } from './hint/move.ts';
import { COVERED, type MinesPosition } from './position.ts';
import { type Analysis, analyse } from './solver/analyse.ts';
import { Knowledge, SAFE } from './solver/knowledge.ts';
import type { MinesTypes } from './types.ts';

const open = (position: MinesPosition, cell: number) => moveAmong(position, [cellAt(position, cell)]).action;

function randomBot(random: Random): Bot<MinesPosition> {
  return (position) => {
    const covered: number[] = [];
    position.rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++)
        if (row.charCodeAt(x) === COVERED) covered.push(y * row.length + x);
    });
    return covered.length > 0 ? open(position, random.pick(covered)) : 'stop';
  };
}

/** Opens every cell that can be proved safe, and asks `guess` only when there is none. */
function carefulBot(guess: (position: MinesPosition, analysis: Analysis) => number): Bot<MinesPosition> {
  let knowledge: Knowledge | undefined;
  let next = 0;
  const provedSafe = ({ proved, state }: Knowledge): number | undefined => {
    while (next < proved.length && state[proved[next]] !== SAFE) next++;
    return proved[next];
  };
  return (position) => {
    knowledge ??= new Knowledge(position);
    knowledge.read(position.rows);
    knowledge.propagate();
    const index = provedSafe(knowledge);
    if (index !== undefined) return open(position, knowledge.unpaddedIndex(index));
    const analysis = analyse(position);
    knowledge.learn(analysis);
    return open(position, guess(position, analysis));
  };
}

export const bots: Coach<MinesTypes>['bots'] = {
  random: randomBot,
  greedy: () => carefulBot((_, analysis) => safestCell(analysis)),
  best: () => carefulBot(bestGuess),
};
