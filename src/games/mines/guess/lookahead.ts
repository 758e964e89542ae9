import { MINE, SAFE } from '../solver/knowledge.ts';
import { bestSafeCell, findCandidates, type Scored } from './candidates.ts';
import { extractFeatures, FEATURES } from './features.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { countLayouts, type NumberOutcome, visitOutcomes } from './layout-counts.ts';
import { predictWinChance } from './network.ts';
import { TIE } from './safest.ts';
import type { SearchNode } from './search-node.ts';
import { WEIGHTS } from './weights.ts';

/**
 * Search depths, given as probability cutoffs: an outcome at least this likely is searched further, and any other is
 * scored by the network. Chances multiply along a sequence of moves, so likely sequences are searched deepest.
 */
export const DEEP = 0.1;
export const SHALLOW = Infinity;
/** Each further move multiplies the cutoff by this, so that even a sequence of certain outcomes ends. */
const CUTOFF_GROWTH = 2;
/** How many guesses are tried in a hypothetical position. */
const FOLLOW_UP_GUESSES = 3;
/** A move's remaining outcomes are skipped once their total chance is this small. */
const RARE = 0.005;
const RARE_BELOW_ROOT = 0.04;
const EVALUATION_WORK = 3000;

const features = new Float64Array(FEATURES);

/** Expectimax search: scores a move by the expected win chance over every number that it could show. */
export class Lookahead {
  readonly #node: SearchNode;
  readonly #fiftyFifties: FiftyFifties | undefined;
  /** The highest value of any outcome so far, used as an optimistic bound for pruning. */
  #ceiling = 0;
  /** At the root, the value of each outcome that had a deep search, since a review scores a move again. */
  readonly #searched: Map<number, number> | undefined;
  /** The network's value of each outcome, since a deep search follows a shallow one of the same move. */
  readonly #evaluated = new Map<number, number>();

  constructor(node: SearchNode, fiftyFifties?: FiftyFifties) {
    this.#node = node;
    this.#fiftyFifties = fiftyFifties;
    this.#searched = node.depth === 0 ? new Map() : undefined;
  }

  /**
   * The moves that score within a fraction `slack` of the best, best first. Later moves are left out if the budget
   * runs out.
   */
  rank(indices: readonly number[], slack: number, cutoff: number): Scored[] {
    const scored: Scored[] = [];
    let threshold = 0;
    for (const index of indices) {
      const score = this.score(index, threshold, cutoff);
      if (this.#node.budget.work < 0) break;
      // An equal score nearly always means a symmetric move, which need not be searched again.
      if (scored.some((other) => Math.abs(other.score - score) < TIE)) continue;
      scored.push({ index, score });
      threshold = Math.max(threshold, score * (1 - slack));
    }
    return scored.filter(({ score }) => score > 0 && score >= threshold).sort((a, b) => b.score - a.score);
  }

  /** Returns 0 early once the score is unlikely to reach `threshold`. */
  score(index: number, threshold: number, cutoff: number): number {
    const node = this.#node;
    const bonus = this.#fiftyFifties?.bonus(index) ?? 1;
    let rest = 1 - node.risk(index);
    const rare = node.depth > 0 ? RARE_BELOW_ROOT : RARE;
    let sum = 0;
    let value = 0;
    if (threshold > 0 && rest * this.#ceiling * bonus <= threshold) return 0;
    const searched = cutoff === DEEP ? this.#searched : undefined;
    visitOutcomes(node.knowledge, node.layoutCounts, index, node.budget, (outcome) => {
      const { mines, chance } = outcome;
      const key = 9 * index + mines;
      value = searched?.get(key) ?? this.#search(outcome, cutoff) ?? this.#evaluate(outcome, key);
      if (node.budget.work > 0) searched?.set(key, value);
      this.#ceiling = Math.max(this.#ceiling, value);
      sum += chance * value;
      rest -= chance;
      return rest > rare && (threshold === 0 || (sum + rest * this.#ceiling) * bonus > threshold);
    });
    return rest > rare ? 0 : (sum + rest * value) * bonus;
  }

  #search({ chance, layoutCounts }: NumberOutcome, cutoff: number): number | undefined {
    if (chance < cutoff) return undefined;
    return searchValue(this.#node.child(layoutCounts), (cutoff / chance) * CUTOFF_GROWTH);
  }

  #evaluate({ layoutCounts }: NumberOutcome, key: number): number {
    this.#node.budget.work -= EVALUATION_WORK;
    let value = this.#evaluated.get(key);
    if (value === undefined) {
      extractFeatures(this.#node.child(layoutCounts), features);
      value = predictWinChance(WEIGHTS, features);
      this.#evaluated.set(key, value);
    }
    return value;
  }
}

/** The value of a hypothetical position after its best move, if it has one. */
function searchValue(node: SearchNode, cutoff: number): number | undefined {
  const { knowledge, layoutCounts, budget } = node;
  if (layoutCounts.interior > 0 && layoutCounts.distribution.interiorChance % 1 === 0) return undefined;
  const frontier = node.frontier();
  const safe = bestSafeCell(node, frontier);
  if (safe !== undefined) return new Lookahead(node).score(safe, 0, cutoff);

  // Proved cells would hide 50/50s and enlarge the regions, so they are removed first.
  const certain = frontier.filter((index) => node.risk(index) % 1 === 0);
  if (certain.length === 0) return bestScore(node, cutoff);
  for (const index of certain) knowledge.assume(index, node.risk(index) === 1 ? MINE : SAFE);
  const recounted = countLayouts(knowledge, budget);
  const value = recounted && bestScore(node.child(recounted), cutoff);
  for (const index of certain) knowledge.retract(index);
  return value;
}

function bestScore(node: SearchNode, cutoff: number): number | undefined {
  const indices = node.candidateIndices();
  const fiftyFifties = new FiftyFifties(node, indices);
  const lookahead = new Lookahead(node, fiftyFifties);
  const [best] = lookahead.rank(findCandidates(node, indices, fiftyFifties, FOLLOW_UP_GUESSES), 0, SHALLOW);
  // Hardly any outcome of a guess is likelier than one half.
  return best && cutoff < 0.5 ? lookahead.score(best.index, 0, cutoff) : best?.score;
}
