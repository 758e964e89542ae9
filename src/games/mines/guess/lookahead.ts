import { MINE, SAFE } from '../solver/knowledge.ts';
import { bestSafeCell, candidatesOf, type Scored } from './candidates.ts';
import { censusOf, visitOutcomes } from './census.ts';
import { describe, FEATURES } from './features.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { TIE } from './safest.ts';
import type { Scene } from './scene.ts';
import { WEIGHTS } from './weights.ts';
import { worthOf } from './worth.ts';

/**
 * How far to look, as the least chance at which an outcome is judged by its own best move instead of at a glance.
 * Chances multiply along a line of play, so likely lines are followed furthest.
 */
export const DEEP = 0.1;
export const SHALLOW = Infinity;
/** Each further move raises that least chance by this factor, so that even a certain line comes to an end. */
const FADE = 2;
/** How many guesses are tried in a supposed position. */
const REPLIES = 3;
/** The last outcomes of a move are not worth a look when together they are this rare. */
const RARE = 0.005;
const RARE_IF_SUPPOSED = 0.04;
const JUDGING_WORK = 3000;

const features = new Float64Array(FEATURES);

/** Scores moves by the worth of the positions that they lead to, over every number that they could show. */
export class Lookahead {
  readonly #scene: Scene;
  readonly #fiftyFifties: FiftyFifties | undefined;
  /** The most that any outcome has been worth so far. */
  #ceiling = 0;

  constructor(scene: Scene, fiftyFifties?: FiftyFifties) {
    this.#scene = scene;
    this.#fiftyFifties = fiftyFifties;
  }

  /**
   * Those moves that score within a share `slack` of the best, best first.
   * If the work runs out, later moves are left out.
   */
  rank(spots: readonly number[], slack: number, ponderFrom: number): Scored[] {
    const scored: Scored[] = [];
    let bar = 0;
    for (const spot of spots) {
      const score = this.score(spot, bar, ponderFrom);
      if (this.#scene.budget.work < 0) break;
      // An equal score is nearly always a mirror image.
      if (scored.some((other) => Math.abs(other.score - score) < TIE)) continue;
      scored.push({ spot, score });
      bar = Math.max(bar, score * (1 - slack));
    }
    return scored.filter(({ score }) => score > 0 && score >= bar).sort((a, b) => b.score - a.score);
  }

  /** Gives up with 0 once the score is unlikely to reach `bar`. */
  score(spot: number, bar: number, ponderFrom: number): number {
    const scene = this.#scene;
    const relief = this.#fiftyFifties?.relief(spot) ?? 1;
    let rest = 1 - scene.risk(spot);
    const rare = scene.depth > 0 ? RARE_IF_SUPPOSED : RARE;
    let sum = 0;
    let worth = 0;
    const hopeful = () => bar === 0 || (sum + rest * this.#ceiling) * relief > bar;
    if (!hopeful()) return 0;
    visitOutcomes(scene.knowledge, scene.census, spot, scene.budget, ({ chance, census }) => {
      const next = scene.supposing(census);
      worth = (chance >= ponderFrom ? ponder(next, (ponderFrom / chance) * FADE) : undefined) ?? judge(next);
      this.#ceiling = Math.max(this.#ceiling, worth);
      sum += chance * worth;
      rest -= chance;
      return rest > rare && hopeful();
    });
    return rest > rare ? 0 : (sum + rest * worth) * relief;
  }
}

function judge(scene: Scene): number {
  scene.budget.work -= JUDGING_WORK;
  describe(scene, features);
  return worthOf(WEIGHTS, features);
}

/** The worth of a supposed position by its own best move, if it has one. */
function ponder(scene: Scene, ponderFrom: number): number | undefined {
  const { knowledge, census, budget } = scene;
  if (census.interior > 0 && census.division.interior % 1 === 0) return undefined;
  const frontier = scene.frontier();
  const safe = bestSafeCell(scene, frontier);
  if (safe !== undefined) return new Lookahead(scene).score(safe, 0, ponderFrom);

  // Certain cells would hide 50/50s and crowd the regions, so they are settled first.
  const certain = frontier.filter((spot) => scene.risk(spot) % 1 === 0);
  if (certain.length === 0) return bestScore(scene, ponderFrom);
  for (const spot of certain) knowledge.suppose(spot, scene.risk(spot) === 1 ? MINE : SAFE);
  const settled = censusOf(knowledge, budget);
  const worth = settled && bestScore(scene.supposing(settled), ponderFrom);
  for (const spot of certain) knowledge.retract(spot);
  return worth;
}

function bestScore(scene: Scene, ponderFrom: number): number | undefined {
  const spots = scene.notableSpots();
  const fiftyFifties = new FiftyFifties(scene, spots);
  const lookahead = new Lookahead(scene, fiftyFifties);
  const [best] = lookahead.rank(candidatesOf(scene, spots, fiftyFifties, REPLIES), 0, SHALLOW);
  // Hardly any outcome of a guess is likelier than one half.
  return best && ponderFrom < 0.5 ? lookahead.score(best.spot, 0, ponderFrom) : best?.score;
}
