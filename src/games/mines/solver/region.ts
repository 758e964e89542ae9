import { BIT_COUNT, type Knowledge, lowestBit } from './knowledge.ts';

/** Unknown cells that touch the same clues. Only how many of them are mines matters to those clues. */
export interface Box {
  readonly spots: number[];
  /** Indexes into the region's `clues`. */
  readonly clues: number[];
}

/** Clues that share unknown cells, with those cells. Regions depend on each other by the mine count alone. */
export interface Region {
  readonly clues: number[];
  /** For each clue, the indexes of its boxes. */
  readonly boxesOf: number[][];
  readonly boxes: Box[];
}

/** For a mask of neighbours, their shape with its first cell moved to the origin. */
const SHAPE = Int32Array.from({ length: 256 }, (_, mask) => {
  const places = [0, 1, 2, 5, 7, 10, 11, 12].filter((_, side) => mask & (1 << side));
  return places.reduce((shape, place) => shape | (1 << (place - places[0])), 0);
});

/** `seen[spot] - base` is a clue's index in this search. Raising `base` forgets a search without clearing. */
let seen = new Float64Array(0);
let base = 1;
const firstClues = new Int32Array(8);
const shapes = new Int32Array(8);

/** Splits live clues into regions. Clues that are not listed are ignored. */
export function regionsOf(knowledge: Knowledge, clues: readonly number[]): Region[] {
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

function grow({ steps, unknownAround, cluesAround }: Knowledge, seed: number, listed: number): Region {
  const clues = [seed];
  const boxesOf: number[][] = [[]];
  const boxes: Box[] = [];
  const zero = base;
  seen[seed] = zero;
  for (let next = 0; next < clues.length; next++) {
    // All cells of a box touch this clue, so a box is complete when the clue is done.
    const firstBox = boxes.length;
    for (let mask = unknownAround[clues[next]]; mask; mask &= mask - 1) {
      const spot = clues[next] + steps[lowestBit(mask)];
      if (seen[spot] === zero) continue;
      seen[spot] = zero;
      const around = cluesAround[spot];
      const firstClue = spot + steps[lowestBit(around)];
      const made = boxes.length - firstBox;
      let twin = 0;
      while (twin < made && (firstClues[twin] !== firstClue || shapes[twin] !== SHAPE[around])) twin++;
      if (twin < made) {
        boxes[firstBox + twin].spots.push(spot);
        continue;
      }
      firstClues[twin] = firstClue;
      shapes[twin] = SHAPE[around];
      const touched: number[] = [];
      for (let rest = around; rest; rest &= rest - 1) {
        const clue = spot + steps[lowestBit(rest)];
        if (seen[clue] === listed) {
          seen[clue] = zero + clues.length;
          clues.push(clue);
          boxesOf.push([]);
        }
        const index = (seen[clue] - zero) | 0;
        if (seen[clue] < zero) continue;
        touched.push(index);
        boxesOf[index].push(boxes.length);
      }
      boxes.push({ spots: [spot], clues: touched });
    }
  }
  base += clues.length;
  return { clues, boxesOf, boxes };
}
