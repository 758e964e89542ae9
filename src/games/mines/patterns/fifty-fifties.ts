import type { FieldPosition } from '../position.ts';
import { type Analysis, knowledgeAfter } from '../solver/analyse.ts';
import { BIT_COUNT, CLUE, SAFE, UNKNOWN } from '../solver/knowledge.ts';

/** Cells that hold mines in one of two ways, which nothing can ever tell apart. Cells are unpadded indices. */
export interface FiftyFifty {
  readonly either: readonly number[];
  readonly or: readonly number[];
  /** The numbers that tie the cells together. */
  readonly clues: readonly number[];
}

/**
 * The 50/50s of a position. A number with one mine in two cells ties them as opposites. A tied set is a 50/50 if its
 * two halves are of one size, and every cell around that could show a number touches as many of each half.
 */
export function findFiftyFifties(position: FieldPosition, analysis: Analysis): FiftyFifty[] {
  const knowledge = knowledgeAfter(position, analysis);
  const { state, need, unknownAround, cluesAround, offsets } = knowledge;
  const isTie = (clue: number) => need[clue] === 1 && BIT_COUNT[unknownAround[clue]] === 2;
  const unpadded = (indices: Iterable<number>) =>
    [...indices].map((index) => knowledge.unpaddedIndex(index)).sort((a, b) => a - b);
  const used = new Set<number>();
  const found: FiftyFifty[] = [];
  for (const first of knowledge.activeClues()) {
    if (used.has(first) || !isTie(first)) continue;
    const halves = new Map([[knowledge.around(first, unknownAround[first])[0], 1]]);
    const ties = new Set<number>();
    const balance = new Map<number, number>();
    for (const [index, half] of halves) {
      for (const offset of offsets) balance.set(index + offset, (balance.get(index + offset) ?? 0) + half);
      for (const clue of knowledge.around(index, cluesAround[index]).filter(isTie)) {
        ties.add(clue);
        used.add(clue);
        for (const other of knowledge.around(clue, unknownAround[clue]))
          if (!halves.has(other)) halves.set(other, -half);
      }
    }
    const couldTell = [...balance].some(
      ([index, difference]) =>
        difference !== 0 && !halves.has(index) && [UNKNOWN, SAFE, CLUE].includes(state[index]),
    );
    const [either, or] = [1, -1].map((half) => [...halves.keys()].filter((at) => halves.get(at) === half));
    if (!couldTell && either.length === or.length)
      found.push({ either: unpadded(either), or: unpadded(or), clues: unpadded(ties) });
  }
  return found;
}

/** The 50/50 that a cell is part of, if any. */
export function fiftyFiftyAt(
  position: FieldPosition,
  analysis: Analysis,
  cell: number,
): FiftyFifty | undefined {
  return findFiftyFifties(position, analysis).find(({ either, or }) => [...either, ...or].includes(cell));
}
