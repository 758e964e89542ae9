import { NO_CELL_RISK, PositionFeatures } from './position-features.ts';
import type { SearchNode } from './search-node.ts';

export const FEATURES = 48;
/** The index of the feature that counts safe cells which are not dead (capped at 4, then halved). */
export const SAFE_CELLS = 0;

const summary = new PositionFeatures();

/**
 * Writes the network's inputs for a position, each scaled to about 1. They are capped, so that a huge board looks
 * like an expert one. The weights are trained on exactly these features: retrain after any change here.
 */
export function extractFeatures(node: SearchNode, features: Float64Array): void {
  summary.fill(node);
  const { safeCells, safe, deadSafe, noProgress, guesses, risk1, risk2, risk3, hasFiftyFifty } = summary;
  const { corners, cornerProgress, frontier, interior, mines, frontierVariance, evenCells } = summary;
  const { logLayouts, interiorChance: interiorRisk } = node.layoutCounts.distribution;
  const cappedInteriorRisk = interior > 0 ? Math.min(interiorRisk, NO_CELL_RISK) : NO_CELL_RISK;
  const stuck = safe === 0 && !hasFiftyFifty ? 1 : 0;
  const idle = noProgress / (1 + safe + hasFiftyFifty);
  const entropy = Math.min(logLayouts, 250);
  safeCells.write(features, 0);
  guesses.write(features, 12);
  // The two best safe cells always have risk 0, so their risk slots are reused.
  features[SAFE_CELLS] = Math.min(safe, 4) / 2;
  features[6] = stuck;
  features[24] = safe === 1 ? 1 : 0;
  features[25] = Math.log(1 + Math.min(safe, 20));
  features[26] = noProgress;
  features[27] = Math.min(deadSafe, 3) / 2;
  features[28] = hasFiftyFifty;
  features[29] = 5 * Math.min(risk1, cappedInteriorRisk) * stuck;
  features[30] = 5 * (1 - guesses.first) * stuck;
  features[31] = 5 * (1 - guesses.first) * idle;
  features[32] = 5 * (1 - guesses.second) * idle;
  features[33] = 4 * risk1;
  features[34] = 4 * risk2;
  features[35] = 4 * risk3;
  features[36] = 4 * cappedInteriorRisk;
  features[37] = 2 * cornerProgress;
  features[38] = Math.min(corners, 4) / 2;
  features[39] = frontier + interior > 0 ? 5 * Math.min(mines / (frontier + interior), NO_CELL_RISK) : 0;
  features[40] = entropy / 100;
  features[41] = Math.log(1 + entropy) / 2;
  features[42] = 3 / (2 + entropy);
  features[43] = Math.log(1 + Math.min(interior, 480)) / 3;
  features[44] = Math.min(frontier, 80) / 25;
  features[45] = Math.min(frontierVariance, 16) / 5;
  features[46] = Math.min(evenCells, 12) / 4;
  features[47] = Math.min(frontier, 12) / 6;
}
