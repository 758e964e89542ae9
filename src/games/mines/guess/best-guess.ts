import type { MinesPosition } from '../position.ts';
import type { Analysis } from '../solver/analyse.ts';
import { Knowledge, MINE } from '../solver/knowledge.ts';
import { choose, rivalsChoice } from './choose.ts';
import { firstClickOf, isFreeClick } from './first-click.ts';
import { safestCell, TIE } from './safest.ts';
import { Scene } from './scene.ts';

/** Far more than an expert position needs, and about a second at most on any board. */
const WORK = 30_000_000;
/** With a longer frontier, that work would not even pay for a look at each cell. */
const MAX_CLUES = 2000;

/** A review asks about one position many times. */
const chosen = new WeakMap<Analysis, number>();

/** The cell to open: a safe one if there is any, and -1 if only mines are covered. Flags count as covered. */
export function bestGuess(position: MinesPosition, analysis: Analysis): number {
  const safest = safestCell(analysis);
  if (safest < 0 || analysis.safe.length > 0) return safest;
  if (isFreeClick(position)) return firstClickOf(position);
  let best = chosen.get(analysis);
  if (best === undefined) {
    const scene = sceneOf(position, analysis);
    const spot = scene && choose(scene).spot;
    best = scene && spot !== undefined ? scene.knowledge.cellOf(spot) : safest;
    chosen.set(analysis, best);
  }
  return best;
}

/** Whether a covered cell is the best guess, or practically as good. */
export function isGoodGuess(position: MinesPosition, analysis: Analysis, cell: number): boolean {
  const { probability, safe } = analysis;
  if (probability[cell] === 0 || isFreeClick(position)) return true;
  if (probability[cell] === 1 || safe.length > 0) return false;
  const best = bestGuess(position, analysis);
  if (cell === best) return true;
  const scene = sceneOf(position, analysis);
  const verdict = scene && rivalsChoice(scene, scene.knowledge.spotOf(cell), scene.knowledge.spotOf(best));
  return verdict ?? probability[cell] <= probability[best] + TIE;
}

/** Undefined if the position is too hard to study. */
function sceneOf(position: MinesPosition, { exact, mines }: Analysis): Scene | undefined {
  if (!exact) return undefined;
  const knowledge = new Knowledge(position);
  knowledge.read(position.rows);
  for (const cell of mines) knowledge.settle(knowledge.spotOf(cell), MINE);
  return knowledge.liveClues().length > MAX_CLUES ? undefined : Scene.of(knowledge, { work: WORK });
}
