import { expect, it } from 'vitest';
import { scatteredPosition } from '../../../../test/mines-positions.ts';
import { analyse } from '../solver/analyse.ts';
import { Knowledge, MINE } from '../solver/knowledge.ts';
import { findCandidates } from './candidates.ts';
import { solveBoard } from './exact-play.ts';
import { FiftyFifties } from './fifty-fifty.ts';
import { DEEP, Lookahead } from './lookahead.ts';
import { safestCell } from './safest.ts';
import { SearchNode } from './search-node.ts';

it('finds the perfect guess far more often than safety alone does', () => {
  const misses = { lookahead: 0, safest: 0 };
  for (let i = 0, tried = 0; tried < 120; i++) {
    const { position } = scatteredPosition({ width: 5, height: 4, mines: 5 }, 0.25, `look-${i}`);
    const analysis = analyse(position);
    if (analysis.safe.length > 0) continue;
    const knowledge = new Knowledge(position);
    knowledge.read(position.rows);
    for (const cell of analysis.mines) knowledge.markProved(knowledge.paddedIndex(cell), MINE);
    const node = SearchNode.root(knowledge, { work: 1e9 });
    const solved = solveBoard(node);
    if (!solved || solved.layouts < 50) continue;
    tried++;
    const indices = node.candidateIndices();
    const fiftyFifties = new FiftyFifties(node, indices);
    const [{ index }] = new Lookahead(node, fiftyFifties).rank(
      findCandidates(node, indices, fiftyFifties, 8),
      0,
      DEEP,
    );
    const nearly = Math.ceil(solved.wins * 0.98);
    if (!solved.endgame.reaches(index, nearly)) misses.lookahead++;
    if (!solved.endgame.reaches(knowledge.paddedIndex(safestCell(analysis)), nearly)) misses.safest++;
  }
  expect(misses.lookahead).toBeLessThan(misses.safest / 2);
});
