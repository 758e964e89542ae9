import { findCandidates } from './candidates.ts';
import { type Solved, solveBoard, solveIsolated } from './exact-play.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { DEEP, Lookahead, SHALLOW } from './lookahead.ts';
import type { SearchNode } from './search-node.ts';

export interface Choice {
  /** Undefined if no cell would give information, or the budget ran out before any was scored. */
  readonly index: number | undefined;
  readonly fiftyFifties: FiftyFifties;
  /** Set if the choice came from a lookahead, which keeps its scores. */
  readonly lookahead?: Lookahead;
  /** Set if the choice came from an exact search of the whole board. */
  readonly solved?: Solved;
}

/**
 * `CANDIDATES` guesses get a shallow search. Up to `FINALISTS`, within a fraction `SLACK` of the best, get a deep
 * one.
 */
const CANDIDATES = 18;
const FINALISTS = 8;
const SLACK = 0.04;

/** The guess for a position with no safe cell: by exact search where that is feasible, and otherwise by lookahead. */
export function choose(node: SearchNode): Choice {
  const indices = node.candidateIndices();
  const fiftyFifties = new FiftyFifties(node, indices);
  const isolated = solveIsolated(node);
  if (isolated) return { fiftyFifties, index: isolated.index };
  const solved = solveBoard(node);
  if (solved) return { fiftyFifties, index: solved.index, solved };

  const { unavoidable } = fiftyFifties;
  const candidates =
    unavoidable.length > 0
      ? unavoidable.slice(0, CANDIDATES)
      : findCandidates(node, indices, fiftyFifties, CANDIDATES);
  const lookahead = new Lookahead(node, fiftyFifties);
  const finalists = lookahead
    .rank(candidates, SLACK, SHALLOW)
    .slice(0, FINALISTS)
    .map(({ index }) => index);
  const winner = finalists.length > 1 ? lookahead.rank(finalists, 0, DEEP).at(0) : undefined;
  return { fiftyFifties, lookahead, index: winner?.index ?? finalists.at(0) ?? candidates.at(0) };
}

/** A guess that keeps this share of the best one's chance to win is practically as good. */
export const GOOD_RATIO = 0.99;
/** The same for estimated chances, where the player gets the benefit of the doubt. */
const GOOD_RATIO_ESTIMATED = 0.98;

/** Whether a guess is practically as good as `chosen`, the cell that `choice` led to. Undefined if that cannot be told. */
export function isNearlyAsGood(
  node: SearchNode,
  index: number,
  chosen: number,
  choice: Choice,
): boolean | undefined {
  const { fiftyFifties, lookahead = new Lookahead(node, fiftyFifties) } = choice;
  // A lookahead is used only once the whole board has proved too hard.
  const solved =
    solveIsolated(node, index) ?? choice.solved ?? (choice.lookahead ? undefined : solveBoard(node));
  if (solved) return solved.endgame.reaches(index, Math.ceil(solved.wins * GOOD_RATIO));
  if (fiftyFifties.unavoidable.includes(index)) return true;
  // An isolated region is played first because it is unavoidable, not for its score, so compare with other guesses
  // too.
  const baselines = solveIsolated(node, chosen)
    ? [chosen, ...findCandidates(node, node.candidateIndices(), fiftyFifties, FINALISTS)]
    : [chosen];
  const best = lookahead.rank(baselines, 0, DEEP).at(0);
  const score = lookahead.score(index, 0, DEEP);
  return best && node.budget.work > 0 ? score >= best.score * GOOD_RATIO_ESTIMATED : undefined;
}
