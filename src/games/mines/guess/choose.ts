import { candidatesOf } from './candidates.ts';
import { type Solved, solveBoard, solveSealed } from './exact-play.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { DEEP, Lookahead, SHALLOW } from './lookahead.ts';
import type { Scene } from './scene.ts';

export interface Choice {
  /** Undefined if no cell can teach anything, or none could be studied. */
  readonly spot: number | undefined;
  readonly fiftyFifties: FiftyFifties;
  /** The whole board's search, if the choice came from one. */
  readonly solved?: Solved;
}

/** So many guesses get a shallow look, and the best of them, if within a share `SLACK` of the top, a deep one. */
const CANDIDATES = 18;
const FINALISTS = 8;
const SLACK = 0.04;

/** The guess for a position with no safe cell: by proof where there is one, and else by looking ahead. */
export function choose(scene: Scene): Choice {
  const spots = scene.notableSpots();
  const fiftyFifties = new FiftyFifties(scene, spots);
  const sealed = solveSealed(scene);
  if (sealed) return { fiftyFifties, spot: sealed.spot };
  const solved = solveBoard(scene);
  if (solved) return { fiftyFifties, spot: solved.spot, solved };

  const { inevitable } = fiftyFifties;
  const candidates =
    inevitable.length > 0
      ? inevitable.slice(0, CANDIDATES)
      : candidatesOf(scene, spots, fiftyFifties, CANDIDATES);
  const lookahead = new Lookahead(scene, fiftyFifties);
  const finalists = lookahead
    .rank(candidates, SLACK, SHALLOW)
    .slice(0, FINALISTS)
    .map(({ spot }) => spot);
  const winner = finalists.length > 1 ? lookahead.rank(finalists, 0, DEEP).at(0) : undefined;
  return { fiftyFifties, spot: winner?.spot ?? finalists.at(0) ?? candidates.at(0) };
}

/** A guess that keeps this share of the best one's chance to win is practically as good. */
const NEARLY = 0.99;
/** The same where chances are only estimated, and the player gets the benefit of the doubt. */
const ROUGHLY = 0.98;

/** Whether a guess is practically as good as the chosen one. Undefined if that cannot be told. */
export function rivalsChoice(scene: Scene, spot: number, chosen: number): boolean | undefined {
  const solved = solveSealed(scene, spot) ?? solveBoard(scene);
  if (solved) return solved.endgame.reaches(spot, Math.ceil(solved.wins * NEARLY));
  const spots = scene.notableSpots();
  const fiftyFifties = new FiftyFifties(scene, spots);
  if (fiftyFifties.inevitable.includes(spot)) return true;
  const lookahead = new Lookahead(scene, fiftyFifties);
  // A sealed region is played first because it must be played some time, so its score is no yardstick.
  const yardsticks = solveSealed(scene, chosen)
    ? [chosen, ...candidatesOf(scene, spots, fiftyFifties, FINALISTS)]
    : [chosen];
  const best = lookahead.rank(yardsticks, 0, DEEP).at(0);
  const score = lookahead.score(spot, 0, DEEP);
  return best && scene.budget.work > 0 ? score >= best.score * ROUGHLY : undefined;
}
