import { type Knowledge, lowestBit } from './knowledge.ts';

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

/** A region as flat lists, which take a fraction of the memory. */
export interface Outline {
  readonly clues: number[];
  /** The cells, box by box. */
  readonly indices: number[];
  /** Where in `indices` each box ends. */
  readonly boxEnds: number[];
}

/** For a mask of neighbours, their shape with its first cell moved to the origin. */
const SHAPE = Int32Array.from({ length: 256 }, (_, mask) => {
  const places = [0, 1, 2, 5, 7, 10, 11, 12].filter((_, side) => mask & (1 << side));
  return places.reduce((shape, place) => shape | (1 << (place - places[0])), 0);
});

/** Scratch space by padded index, all zero between calls. */
let marks = new Int32Array(0);
const LISTED = -1;
const REACHED = -2;

/** Splits active clues into regions. Clues that are not listed are ignored. */
export function findRegions(knowledge: Knowledge, clues: readonly number[]): Region[] {
  const regions: Region[] = [];
  for (const outline of findOutlines(knowledge, clues)) regions.push(toRegion(knowledge, outline));
  return regions;
}

export function findOutlines(knowledge: Knowledge, clues: readonly number[]): Outline[] {
  if (marks.length < knowledge.state.length) marks = new Int32Array(knowledge.state.length);
  for (const clue of clues) marks[clue] = LISTED;
  const outlines: Outline[] = [];
  for (const clue of clues) {
    if (marks[clue] === LISTED && knowledge.unknownAround[clue] !== 0) outlines.push(grow(knowledge, clue));
  }
  for (const clue of clues) marks[clue] = 0;
  return outlines;
}

function grow({ offsets, unknownAround, cluesAround }: Knowledge, seed: number): Outline {
  const clues = [seed];
  const indices: number[] = [];
  const boxEnds: number[] = [];
  marks[seed] = REACHED;
  for (let next = 0; next < clues.length; next++) {
    for (let mask = unknownAround[clues[next]]; mask; mask &= mask - 1) {
      const first = clues[next] + offsets[lowestBit(mask)];
      if (marks[first] === REACHED) continue;
      const around = cluesAround[first];
      const firstClue = first + offsets[lowestBit(around)];
      // All cells of a box touch this clue.
      for (let rest = mask; rest; rest &= rest - 1) {
        const index = clues[next] + offsets[lowestBit(rest)];
        const own = cluesAround[index];
        if (SHAPE[own] !== SHAPE[around] || index + offsets[lowestBit(own)] !== firstClue) continue;
        marks[index] = REACHED;
        indices.push(index);
      }
      boxEnds.push(indices.length);
      for (let rest = around; rest; rest &= rest - 1) {
        const clue = first + offsets[lowestBit(rest)];
        if (marks[clue] !== LISTED) continue;
        marks[clue] = REACHED;
        clues.push(clue);
      }
    }
  }
  for (const index of indices) marks[index] = 0;
  return { clues, indices, boxEnds };
}

export function toRegion({ offsets, cluesAround }: Knowledge, { clues, indices, boxEnds }: Outline): Region {
  const boxesByClue: number[][] = [];
  const boxes: Box[] = [];
  // A clue's mark is its place in the region, from 1.
  for (const clue of clues) marks[clue] = boxesByClue.push([]);
  let start = 0;
  for (const end of boxEnds) {
    const touched: number[] = [];
    for (let mask = cluesAround[indices[start]]; mask; mask &= mask - 1) {
      const clue = marks[indices[start] + offsets[lowestBit(mask)]] - 1;
      if (clue < 0) continue;
      touched.push(clue);
      boxesByClue[clue].push(boxes.length);
    }
    boxes.push({ indices: indices.slice(start, end), clues: touched });
    start = end;
  }
  for (const clue of clues) marks[clue] = 0;
  return { clues, boxesByClue, boxes };
}
