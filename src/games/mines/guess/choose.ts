import { candidatesOf } from './candidates.ts';
import { type Solved, solveBoard, solveSealed } from './exact-play.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { K } from './knobs.ts';
import { Lookahead } from './lookahead.ts';
import type { Scene } from './scene.ts';

export interface Choice {
  readonly spot: number | undefined;
  readonly fiftyFifties: FiftyFifties;
  /** The whole board's search, if the choice came from one. */
  readonly solved?: Solved;
}

/** The guess for a position with no safe cell: by proof where there is one, and else by looking ahead. */
export function choose(scene: Scene): Choice {
  const spots = scene.notableSpots();
  const fiftyFifties = new FiftyFifties(scene, spots);
  const sealed = solveSealed(scene);
  if (sealed) return { fiftyFifties, spot: sealed.spot };
  const solved = solveBoard(scene);
  if (solved) return { fiftyFifties, spot: solved.spot, solved };
  const lookahead = new Lookahead(scene, fiftyFifties);
  const { inevitable } = fiftyFifties;
  if (inevitable.length > 0)
    return {
      fiftyFifties,
      spot: lookahead.rank(inevitable.slice(0, 4), 0, Infinity)[0]?.spot ?? inevitable[0],
    };
  let ranked = lookahead.rank(
    candidatesOf(scene, spots, fiftyFifties, K.cands),
    K.deep ? K.deepMargin : 0,
    Infinity,
  );
  if (K.deep && ranked.length > 1)
    ranked = lookahead.rank(
      ranked.slice(0, K.deep).map(({ spot }) => spot),
      K.deeper ? K.deeperMargin : 0,
      K.deepMin,
    );
  if (K.deeper && ranked.length > 1) {
    const d = K.decay;
    K.decay = 1;
    ranked = lookahead.rank(
      ranked.slice(0, K.deeper).map(({ spot }) => spot),
      0,
      K.deeperMin,
    );
    K.decay = d;
  }
  return { fiftyFifties, spot: ranked[0]?.spot };
}

/** A guess that keeps this share of the best one's chance to win is practically as good. */
const NEARLY = 0.99;

/** Whether a guess is practically as good as the best. Undefined if that cannot be told. */
export function rivalsBest(scene: Scene, spot: number): boolean | undefined {
  const solved = solveSealed(scene, spot) ?? solveBoard(scene);
  if (solved) return solved.endgame.reaches(spot, Math.ceil(solved.wins * NEARLY));
  const spots = scene.notableSpots();
  const fiftyFifties = new FiftyFifties(scene, spots);
  if (fiftyFifties.inevitable.includes(spot)) return true;
  const lookahead = new Lookahead(scene, fiftyFifties);
  const best = lookahead.rank(candidatesOf(scene, spots, fiftyFifties, K.cands), 0, K.deepMin).at(0);
  const score = lookahead.score(spot, 0, K.deepMin);
  return best && scene.budget.work > 0 ? score >= best.score * NEARLY : undefined;
}
