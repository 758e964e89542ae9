import { BIT_COUNT, type Knowledge, lowestBit } from './knowledge.ts';

/** Unknown cells that touch the same clues. Only how many of them are mines matters to those clues. */
export interface Box {
  readonly indices: number[];
  /** Indexes into the region's `clues`. */
  readonly clues: number[];
}

/** A connected component of clues and their unknown cells. Only the total mine count links one region to another. */
export interface Region {
  readonly clues: number[];
  /** For each clue, the indexes of its boxes. */
  readonly boxesByClue: number[][];
  readonly boxes: Box[];
}

/** For a mask of neighbours, their shape with its first cell moved to the origin. */
const SHAPE = Int32Array.from({ length: 256 }, (_, mask) => {
  const places = [0, 1, 2, 5, 7, 10, 11, 12].filter((_, side) => mask & (1 << side));
  return places.reduce((shape, place) => shape | (1 << (place - places[0])), 0);
});

/** `seen[index] - base` is a clue's number within this search. Raising `base` resets the array without clearing it. */
let seen = new Float64Array(0);
let base = 1;
const firstClues = new Int32Array(8);
const shapes = new Int32Array(8);

/** Splits active clues into regions. Clues that are not listed are ignored. */
export function findRegions(knowledge: Knowledge, clues: readonly number[]): Region[] {
  if (seen.length < knowledge.state.length) seen = new Float64Array(knowledge.state.length);
  const listed = base++;
  for (const clue of clues) seen[clue] = listed;
  const regions: Region[] = [];
  for (const clue of clues) {
    if (seen[clue] === listed && BIT_COUNT[knowledge.unknownAround[clue]] > 0)
      regions.push(grow(knowledge, clue, listed));
  }
  return regions;
}

function grow({ offsets, unknownAround, cluesAround }: Knowledge, seed: number, listed: number): Region {
  const clues = [seed];
  const boxesByClue: number[][] = [[]];
  const boxes: Box[] = [];
  const zero = base;
  seen[seed] = zero;
  for (let next = 0; next < clues.length; next++) {
    // All cells of a box touch this clue, so a box is complete when the clue is done.
    const firstBox = boxes.length;
    for (let mask = unknownAround[clues[next]]; mask; mask &= mask - 1) {
      const index = clues[next] + offsets[lowestBit(mask)];
      if (seen[index] === zero) continue;
      seen[index] = zero;
      const around = cluesAround[index];
      const firstClue = index + offsets[lowestBit(around)];
      const made = boxes.length - firstBox;
      let sameBox = 0;
      while (sameBox < made && (firstClues[sameBox] !== firstClue || shapes[sameBox] !== SHAPE[around]))
        sameBox++;
      if (sameBox < made) {
        boxes[firstBox + sameBox].indices.push(index);
        continue;
      }
      firstClues[sameBox] = firstClue;
      shapes[sameBox] = SHAPE[around];
      const touched: number[] = [];
      for (let rest = around; rest; rest &= rest - 1) {
        const clue = index + offsets[lowestBit(rest)];
        if (seen[clue] === listed) {
          seen[clue] = zero + clues.length;
          clues.push(clue);
          boxesByClue.push([]);
        }
        const localClue = (seen[clue] - zero) | 0;
        if (seen[clue] < zero) continue;
        touched.push(localClue);
        boxesByClue[localClue].push(boxes.length);
      }
      boxes.push({ indices: [index], clues: touched });
    }
  }
  base += clues.length;
  return { clues, boxesByClue, boxes };
}
