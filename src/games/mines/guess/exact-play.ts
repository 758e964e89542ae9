import { lowestBit } from '../solver/knowledge.ts';
import type { Tally } from '../solver/tally.ts';
import { Endgame } from './endgame.ts';
import { layoutsOf } from './layouts.ts';
import type { Scene } from './scene.ts';

const MAX_LAYOUTS = 1500;
const MAX_CELLS = 400;
/** A search that takes more is left to the lookahead. */
const WORK = 4_000_000;

/** A part of the board that was searched to the end. */
export interface Solved {
  readonly endgame: Endgame;
  readonly layouts: number;
  /** The guess that wins the most of them, and how many. */
  readonly spot: number;
  readonly wins: number;
}

/** Perfect play for the whole board, if it has few enough layouts. */
export function solveBoard(scene: Scene): Solved | undefined {
  const { census, knowledge } = scene;
  if (census.division.logLayouts > Math.log(MAX_LAYOUTS)) return undefined;
  const interior = knowledge.unknownSpots().filter((spot) => !knowledge.cluesAround[spot]);
  return solve(scene, census.tallies, interior, knowledge.minesLeft);
}

/**
 * Perfect play for a sealed region: one with a known number of mines and no unknown cell beside it. Nothing else
 * on the board bears on it, so it may as well be played now. Given `at`, only that cell's region will do.
 */
export function solveSealed(scene: Scene, at?: number): Solved | undefined {
  const { steps, unknownAround } = scene.knowledge;
  for (const tally of scene.census.tallies) {
    if (tally.ways.length > 1 || tally.ways[0] > MAX_LAYOUTS) continue;
    const spots = spotsOf(tally);
    if (at !== undefined && !spots.includes(at)) continue;
    const sealed = spots.every((spot) => {
      for (let mask = unknownAround[spot]; mask; mask &= mask - 1)
        if (!spots.includes(spot + steps[lowestBit(mask)])) return false;
      return true;
    });
    if (sealed) return solve(scene, [tally], [], tally.fewest);
  }
  return undefined;
}

const spotsOf = (tally: Tally): number[] => tally.paths.boxes.flatMap((box) => box.spots);

function solve(
  scene: Scene,
  tallies: readonly Tally[],
  interior: readonly number[],
  mines: number,
): Solved | undefined {
  const spots = [...tallies.flatMap(spotsOf), ...interior];
  if (spots.length > MAX_CELLS) return undefined;
  spots.sort((a, b) => scene.risk(a) - scene.risk(b));
  const layouts = layoutsOf(tallies, interior, mines);
  const endgame = new Endgame(scene.knowledge, spots, layouts, { work: WORK });
  const best = endgame.best();
  return best && { endgame, layouts: layouts.length, ...best };
}
