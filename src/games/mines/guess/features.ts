import { NONE, Outlook } from './outlook.ts';
import type { Scene } from './scene.ts';

export const FEATURES = 48;
/** The feature that counts the safe cells which can teach something, up to 4, in halves. */
export const SAFE_CELLS = 0;

const outlook = new Outlook();

/**
 * Sums up a position in numbers of about unit size. They are capped, so that a huge board looks like an expert
 * one. The weights are fitted to just these numbers: after any change here, tune them again.
 */
export function describe(scene: Scene, features: Float64Array): void {
  outlook.fill(scene);
  const { safeCells, safe, deadSafe, stall, guesses, risk1, risk2, risk3, forced } = outlook;
  const { corners, nookPromise, frontier, interior, mines, doubt, even } = outlook;
  const { logLayouts, interior: interiorRisk } = scene.census.division;
  const freshRisk = interior > 0 ? Math.min(interiorRisk, NONE) : NONE;
  const stuck = safe === 0 && !forced ? 1 : 0;
  const idle = stall / (1 + safe + forced);
  const entropy = Math.min(logLayouts, 250);
  safeCells.write(features, 0);
  guesses.write(features, 12);
  // A safe cell has no risk to tell, which frees two places.
  features[SAFE_CELLS] = Math.min(safe, 4) / 2;
  features[6] = stuck;
  features[24] = safe === 1 ? 1 : 0;
  features[25] = Math.log(1 + Math.min(safe, 20));
  features[26] = stall;
  features[27] = Math.min(deadSafe, 3) / 2;
  features[28] = forced;
  features[29] = 5 * Math.min(risk1, freshRisk) * stuck;
  features[30] = 5 * (1 - guesses.first) * stuck;
  features[31] = 5 * (1 - guesses.first) * idle;
  features[32] = 5 * (1 - guesses.second) * idle;
  features[33] = 4 * risk1;
  features[34] = 4 * risk2;
  features[35] = 4 * risk3;
  features[36] = 4 * freshRisk;
  features[37] = 2 * nookPromise;
  features[38] = Math.min(corners, 4) / 2;
  features[39] = frontier + interior > 0 ? 5 * Math.min(mines / (frontier + interior), NONE) : 0;
  features[40] = entropy / 100;
  features[41] = Math.log(1 + entropy) / 2;
  features[42] = 3 / (2 + entropy);
  features[43] = Math.log(1 + Math.min(interior, 480)) / 3;
  features[44] = Math.min(frontier, 80) / 25;
  features[45] = Math.min(doubt, 16) / 5;
  features[46] = Math.min(even, 12) / 4;
  features[47] = Math.min(frontier, 12) / 6;
}
