import type { Budget } from './budget.ts';
import { buildDiagram } from './decision-diagram.ts';
import type { Knowledge } from './knowledge.ts';
import { countPaths, countsFromStart, type RegionCounts } from './path-counts.ts';
import type { Region } from './region.ts';

/** A region's layouts: `clash` if it has none, and undefined if they are too hard to count. */
export function countRegion(
  knowledge: Knowledge,
  region: Region,
  budget: Budget,
): RegionCounts | 'clash' | undefined {
  const diagram = buildDiagram(knowledge, region, budget);
  if (diagram === 'clash') return diagram;
  const paths = diagram === 'over-budget' ? undefined : countPaths(diagram, budget);
  return paths && countsFromStart(paths, 0);
}
