import { BIT_COUNT, lowestBit } from '../solver/knowledge.ts';
import { CHOOSE } from '../solver/tally.ts';
import type { Scene } from './scene.ts';

/** A quick estimate, from its surroundings alone, of what opening a cell would teach if it is safe. */
export class Prospect {
  risk = 0;
  /** Its number is plainly known already, so it teaches nothing. */
  dead = false;
  /** The chance that its number proves another cell safe, alone or with the one clue that helps most. */
  promise = 0;
  /** The chances, summed over all clues nearby, that it settles something with that clue. */
  support = 0;
  /** The chance that no doubtful neighbour is a mine. */
  opening = 0;
  /** The variance of its number. */
  spread = 0;
  /** 1 if its being safe is enough to settle a clue. */
  linked = 0;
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

/** Fills `prospect` for an unknown cell. Cells are taken to be independent, except for sharing one clue. */
export function assess(scene: Scene, spot: number, prospect: Prospect): void {
  const { steps, unknownAround, cluesAround, need } = scene.knowledge;
  let doubtful = 0;
  let certain = 0;
  let places = 0;
  let opening = 1;
  let spread = 0;
  for (let mask = unknownAround[spot]; mask; mask &= mask - 1) {
    const side = lowestBit(mask);
    const risk = scene.risk(spot + steps[side]);
    if (risk === 1) certain |= 1 << side;
    if (risk === 0 || risk === 1) continue;
    risks[side] = risk;
    doubtful |= 1 << side;
    places |= CLUE_PLACES[side * 256 + cluesAround[spot + steps[side]]];
    opening *= 1 - risk;
    spread += risk * (1 - risk);
  }
  prospect.risk = scene.risk(spot);
  prospect.dead = doubtful === 0;
  prospect.linked = 0;
  let promise = 0;
  let support = 0;
  let widest = 0;

  for (; places; places &= places - 1) {
    const place = lowestBit(places);
    const clue = spot + PLACE_Y[place] * steps[6] + PLACE_X[place];
    // The cell and the clue share some doubtful cells. The others are the cell's own, or beyond its sight.
    let lacking = need[clue] - BIT_COUNT[certain & NEAR[place]];
    let beyond = 0;
    let beyondMines = 0;
    for (let mask = unknownAround[clue] & ~NEAR[23 - place]; mask; mask &= mask - 1) {
      const risk = scene.risk(clue + steps[lowestBit(mask)]);
      if (risk === 1) lacking--;
      if (risk === 0 || risk === 1) continue;
      beyond++;
      beyondMines += risk;
    }
    const shared = BIT_COUNT[doubtful & NEAR[place]];
    let sharedMines = 0;
    let ownClear = 1;
    let ownMined = 1;
    let ownSpread = 0;
    for (let mask = doubtful; mask; mask &= mask - 1) {
      const risk = risks[lowestBit(mask)];
      if (mask & -mask & NEAR[place]) sharedMines += risk;
      else {
        ownClear *= 1 - risk;
        ownMined *= risk;
        ownSpread += risk * (1 - risk);
      }
    }
    const hasOwn = shared < BIT_COUNT[doubtful];
    if (lacking === shared + beyond) prospect.linked = 1;
    const fewest = Math.max(0, lacking - beyond);
    const most = Math.min(shared, lacking);
    if (fewest >= most && !hasOwn) prospect.dead = true;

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
    promise = Math.max(
      promise,
      (hasOwn || fewest === 0 ? low : 0) + (beyond > 0 && most === lacking ? high : 0),
    );
    support += low + high;
    if (fewest > 0) opening = 0;
    else if (shared > widest && opening > 0) opening = low;
    if (shared > widest)
      spread = ownSpread + ((atFewest * (1 - atFewest) + atMost * (1 - atMost)) * (most - fewest)) / 2;
    widest = Math.max(widest, shared);
  }
  prospect.promise = Math.max(promise, opening);
  prospect.support = Math.min(support, 3);
  prospect.opening = opening;
  prospect.spread = spread;
}

/** What it costs, as a share of the chance to win, when a guess survives but proves nothing safe. */
const STALL = 0.15;

/** A first impression of a guess, for choosing which ones to study. At most its safety. */
export function appealOf({ risk, promise, linked }: Prospect): number {
  return (1 - risk) * (1 - STALL * (1 - promise) * (1 - linked / 2));
}
