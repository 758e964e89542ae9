import { Knowledge } from '../solver/knowledge.ts';
import { solveBoard } from './exact-play.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { Lookahead, SHALLOW } from './lookahead.ts';
import { SearchNode } from './search-node.ts';
import { SwapSearch } from './swaps.ts';

const kept: unknown[] = [];

/**
 * V8 discards the code that it compiled for a class once the last instance is collected, and compiling it again costs
 * as much as many searches. So this keeps one instance of each class of the search, on a board of two cells.
 */
export function keepSearchCompiled(): void {
  if (kept.length > 0) return;
  const knowledge = new Knowledge({ game: 'mines', width: 2, height: 1, mines: 1, rows: [] });
  const node = SearchNode.root(knowledge, { work: 100_000 }) as SearchNode;
  const indices = node.candidateIndices();
  const lookahead = new Lookahead(node, new FiftyFifties(node, indices));
  // To V8, an instance whose fields have held only whole numbers is of another class.
  lookahead.rank(indices, 0, SHALLOW);
  kept.push(lookahead, new SwapSearch(node), solveBoard(node));
}
