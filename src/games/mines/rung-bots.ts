import { formatAction } from '../../core/action.ts';
import type { Bot } from '../../core/coach.ts';
import { pointAt } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { comparePairs } from './deduce/pairs.ts';
import type { MinesPosition } from './position.ts';
import { Knowledge, MINE, SAFE, UNKNOWN } from './solver/knowledge.ts';

/** Marks what any two numbers force. Returns whether that was anything. */
function markPairs(knowledge: Knowledge): boolean {
  const before = knowledge.unknown;
  const mark = (clue: number, mask: number, state: typeof MINE | typeof SAFE) => {
    for (const index of knowledge.around(clue, mask))
      if (knowledge.state[index] === UNKNOWN) knowledge.markProved(index, state);
  };
  for (const clue of knowledge.activeClues())
    comparePairs(knowledge, clue, (high, low, mines, safe) => {
      mark(high, mines, MINE);
      mark(low, safe, SAFE);
    });
  return knowledge.unknown < before;
}

/** Opens what one number proves, or with `usesPairs` two. Otherwise it opens any cell that may be safe. */
function countingBot(random: Random, usesPairs: boolean): Bot<MinesPosition> {
  let known: Knowledge | undefined;
  return (position) => {
    known ??= new Knowledge(position);
    const knowledge = known;
    const findSafe = () => knowledge.proved.find((index) => knowledge.state[index] === SAFE);
    knowledge.read(position.rows);
    do knowledge.propagate();
    while (usesPairs && findSafe() === undefined && markPairs(knowledge));
    const index = findSafe() ?? random.pick(knowledge.unknownIndices());
    return formatAction({ verb: 'open', at: pointAt(position, knowledge.unpaddedIndex(index)) });
  };
}

export const rungBots = {
  'one-number': (random: Random) => countingBot(random, false),
  'two-numbers': (random: Random) => countingBot(random, true),
};
