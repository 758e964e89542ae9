import { BIT_COUNT, lowestBit } from '../solver/knowledge.ts';
import { CHOOSE } from '../solver/path-counts.ts';
import type { SearchNode } from './search-node.ts';

/** A quick local estimate of how much information a cell would give, if it is safe. */
export class CellFeatures {
  risk = 0;
  /** A dead cell: its number is already known, so opening it gives no information. */
  dead = false;
  /** The chance that its number proves another cell safe, alone or with the one clue that helps most. */
  progress = 0;
  /** The chance that its number and a nearby clue prove something together, summed over those clues. */
  clueSupport = 0;
  /** The chance that none of its uncertain neighbours is a mine. */
  zeroChance = 0;
  /** The variance of its number. */
  variance = 0;
  /** 1 if its being safe proves that a clue's other cells are all mines. */
  completesClue = 0;
}

const square = (reach: number): number[][] =>
  Array.from({ length: (2 * reach + 1) ** 2 }, (_, i) => [
    (i % (2 * reach + 1)) - reach,
    Math.floor(i / (2 * reach + 1)) - reach,
  ]).filter(([x, y]) => x !== 0 || y !== 0);

/** The 24 places at which a clue can share neighbours with a cell. Place 23 - i is opposite place i. */
const PLACES = square(2);
const PLACE_X = Int32Array.from(PLACES, ([x]) => x);
const PLACE_Y = Int32Array.from(PLACES, ([, y]) => y);
/** For each place, the cell's neighbours that touch it or are it. */
const NEAR = Uint8Array.from(PLACES, ([x, y]) =>
  square(1).reduce(
    (mask, [u, v], side) => (Math.abs(u - x) <= 1 && Math.abs(v - y) <= 1 ? mask | (1 << side) : mask),
    0,
  ),
);
/** `CLUE_PLACES[side * 256 + mask]`: as bits, the places of the clues that `mask` names around one neighbour. */
const CLUE_PLACES = new Int32Array(8 * 256);
square(1).forEach(([x, y], side) => {
  square(1).forEach(([u, v], bit) => {
    const place = PLACES.findIndex(([a, b]) => a === x + u && b === y + v);
    for (let mask = 0; mask < 256 && place >= 0; mask++)
      if (mask & (1 << bit)) CLUE_PLACES[side * 256 + mask] |= 1 << place;
  });
});

const risks = new Float64Array(8);

/**
 * Fills `cellFeatures` for an unknown cell. Treats cells as independent, except that it allows for one clue at a
 * time.
 */
export function measureCell(node: SearchNode, index: number, cellFeatures: CellFeatures): void {
  const { offsets, unknownAround, cluesAround, need } = node.knowledge;
  let uncertain = 0;
  let certain = 0;
  let places = 0;
  let zeroChance = 1;
  let variance = 0;
  for (let mask = unknownAround[index]; mask; mask &= mask - 1) {
    const side = lowestBit(mask);
    const risk = node.risk(index + offsets[side]);
    // A branch that a game's first guesses never take would make V8 compile this function twice.
    certain |= Number(risk === 1) << side;
    if (risk === 0 || risk === 1) continue;
    risks[side] = risk;
    uncertain |= 1 << side;
    places |= CLUE_PLACES[side * 256 + cluesAround[index + offsets[side]]];
    zeroChance *= 1 - risk;
    variance += risk * (1 - risk);
  }
  cellFeatures.risk = node.risk(index);
  cellFeatures.dead = uncertain === 0;
  cellFeatures.completesClue = 0;
  let progress = 0;
  let clueSupport = 0;
  let widest = 0;

  for (; places; places &= places - 1) {
    const place = lowestBit(places);
    const clue = index + PLACE_Y[place] * offsets[6] + PLACE_X[place];
    // Uncertain cells fall in three groups: shared, the cell's own, and `beyond` (touching only the clue).
    let lacking = need[clue] - BIT_COUNT[certain & NEAR[place]];
    let beyond = 0;
    let beyondMines = 0;
    for (let mask = unknownAround[clue] & ~NEAR[23 - place]; mask; mask &= mask - 1) {
      const risk = node.risk(clue + offsets[lowestBit(mask)]);
      lacking -= Number(risk === 1);
      if (risk === 0 || risk === 1) continue;
      beyond++;
      beyondMines += risk;
    }
    const shared = BIT_COUNT[uncertain & NEAR[place]];
    let sharedMines = 0;
    let ownClear = 1;
    let ownMined = 1;
    let ownVariance = 0;
    for (let mask = uncertain; mask; mask &= mask - 1) {
      const risk = risks[lowestBit(mask)];
      if (mask & -mask & NEAR[place]) sharedMines += risk;
      else {
        ownClear *= 1 - risk;
        ownMined *= risk;
        ownVariance += risk * (1 - risk);
      }
    }
    const hasOwn = shared < BIT_COUNT[uncertain];
    if (lacking === shared + beyond) cellFeatures.completesClue = 1;
    const fewest = Math.max(0, lacking - beyond);
    const most = Math.min(shared, lacking);
    if (fewest >= most && !hasOwn) cellFeatures.dead = true;

    // The chances that the shared cells hold their fewest and their most mines.
    let atFewest = 1;
    let atMost = 1;
    if (most === fewest + 1) {
      atMost = Math.min(Math.max((sharedMines * lacking) / (sharedMines + beyondMines) - fewest, 0), 1);
      atFewest = 1 - atMost;
    } else if (most > fewest) {
      const odds = (sharedMines * (beyond - beyondMines)) / (beyondMines * (shared - sharedMines) + 1e-9);
      let total = 0;
      for (let mines = fewest, weight = 1; mines <= most; mines++, weight *= odds) {
        atMost = weight * CHOOSE[shared * 9 + mines] * CHOOSE[beyond * 9 + lacking - mines];
        if (mines === fewest) atFewest = atMost;
        total += atMost;
      }
      atFewest /= total;
      atMost /= total;
    }
    const low = atFewest * ownClear;
    const high = atMost * ownMined;
    progress = Math.max(
      progress,
      (hasOwn || fewest === 0 ? low : 0) + (beyond > 0 && most === lacking ? high : 0),
    );
    clueSupport += low + high;
    if (fewest > 0) zeroChance = 0;
    else if (shared > widest && zeroChance > 0) zeroChance = low;
    if (shared > widest)
      variance = ownVariance + ((atFewest * (1 - atFewest) + atMost * (1 - atMost)) * (most - fewest)) / 2;
    widest = Math.max(widest, shared);
  }
  cellFeatures.progress = Math.max(progress, zeroChance);
  cellFeatures.clueSupport = Math.min(clueSupport, 3);
  cellFeatures.zeroChance = zeroChance;
  cellFeatures.variance = variance;
}

/** The fraction of the win chance that is lost when a guess survives but proves no cell safe. */
const NO_PROGRESS_COST = 0.15;

/** A cheap score for choosing which guesses to search. Never more than the chance that the cell is safe. */
export function heuristicScore({ risk, progress, completesClue }: CellFeatures): number {
  return (1 - risk) * (1 - NO_PROGRESS_COST * (1 - progress) * (1 - completesClue / 2));
}
