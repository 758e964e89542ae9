import { readKnowledge } from '../patterns/tiers.ts';
import type { MinesPosition } from '../position.ts';
import { BIT_COUNT } from '../solver/knowledge.ts';

/** The mines that one number shows by itself. A player has flagged them before looking for more. */
export function obviousMines(position: MinesPosition): number[] {
  const knowledge = readKnowledge(position);
  const { need, unknownAround } = knowledge;
  return knowledge
    .activeClues()
    .filter((clue) => need[clue] === BIT_COUNT[unknownAround[clue]])
    .flatMap((clue) => knowledge.around(clue, unknownAround[clue]))
    .map((index) => knowledge.unpaddedIndex(index));
}
