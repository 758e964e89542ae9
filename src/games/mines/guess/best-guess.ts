import type { MinesPosition } from '../position.ts';
import { type Analysis, knowledgeAfter } from '../solver/analyse.ts';
import { type Choice, choose, GOOD_RATIO, isNearlyAsGood } from './choose.ts';
import { solveBoard } from './exact-play.ts';
import { chooseFirstClick, isFreeClick } from './first-click.ts';
import { safestCell } from './safest.ts';
import { SearchNode } from './search-node.ts';

/** Far more than an expert position needs, and about a second at most on any board. */
const WORK = 30_000_000;
/** With more active clues, the budget would not even cover one evaluation of each frontier cell. */
const MAX_CLUES = 2000;

interface Search {
  readonly node: SearchNode;
  readonly choice: Choice;
}

/** Cached, because a review asks about one position many times. */
const searches = new WeakMap<Analysis, Search | undefined>();

/** Undefined if the position is too hard to search. */
function search(position: MinesPosition, analysis: Analysis): Search | undefined {
  if (!searches.has(analysis)) {
    const node = makeRootNode(position, analysis);
    searches.set(analysis, node && { node, choice: choose(node) });
  }
  return searches.get(analysis);
}

/** The cell to open: a safe one if there is any, and -1 if only mines are covered. Flags count as covered. */
export function bestGuess(position: MinesPosition, analysis: Analysis): number {
  const safest = safestCell(analysis);
  if (safest < 0 || analysis.safe.length > 0) return safest;
  if (isFreeClick(position)) return chooseFirstClick(position);
  const found = search(position, analysis);
  return found?.choice.index === undefined ? safest : found.node.knowledge.unpaddedIndex(found.choice.index);
}

/** Whether a covered cell is the best guess, or practically as good. */
export function isGoodGuess(position: MinesPosition, analysis: Analysis, cell: number): boolean {
  const { probability, safe } = analysis;
  if (probability[cell] === 0 || isFreeClick(position)) return true;
  if (probability[cell] === 1 || safe.length > 0) return false;
  const best = bestGuess(position, analysis);
  if (cell === best) return true;
  const found = search(position, analysis);
  const verdict = found && compare(found, cell, best);
  // With no search, only the risks can be compared.
  return verdict ?? 1 - probability[cell] >= (1 - probability[best]) * GOOD_RATIO;
}

function compare({ node, choice }: Search, cell: number, best: number): boolean | undefined {
  const { knowledge, budget } = node;
  budget.work = WORK;
  return isNearlyAsGood(node, knowledge.paddedIndex(cell), knowledge.paddedIndex(best), choice);
}

export interface PerfectGuesses {
  readonly layouts: number;
  /** How many of them perfect play wins. */
  readonly wins: number;
  /** The best guesses, and those practically as good. */
  readonly good: readonly number[];
}

/** Every good guess of a position with no safe cell, by a search to the end. Undefined if it is too hard for that. */
export function solvePerfectly(position: MinesPosition, analysis: Analysis): PerfectGuesses | undefined {
  const node = makeRootNode(position, analysis);
  const solved = node && solveBoard(node);
  if (!node || !solved) return undefined;
  const { endgame, layouts, wins } = solved;
  const good: number[] = [];
  for (const [cell, risk] of analysis.probability.entries()) {
    if (risk === 0 || risk === 1) continue;
    const isGood = endgame.reaches(node.knowledge.paddedIndex(cell), Math.ceil(wins * GOOD_RATIO));
    if (isGood === undefined) return undefined;
    if (isGood) good.push(cell);
  }
  return { layouts, wins, good };
}

/** Undefined if the position is too hard to search. */
function makeRootNode(position: MinesPosition, analysis: Analysis): SearchNode | undefined {
  if (!analysis.exact) return undefined;
  const knowledge = knowledgeAfter(position, analysis);
  return knowledge.activeClues().length > MAX_CLUES ? undefined : SearchNode.root(knowledge, { work: WORK });
}
