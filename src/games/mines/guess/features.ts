import { BIT_COUNT, lowestBit, UNKNOWN } from '../solver/knowledge.ts';
import { appealOf, assess, Prospect } from './prospect.ts';
import type { Scene } from './scene.ts';

export const FEATURES = 48;
/** The feature that counts the safe cells which can teach something, up to 4, in halves. */
export const SAFE_CELLS = 0;

/** The risk that stands for "no such cell". */
const NONE = 0.6;
/** Past this many safe cells, play will surely go on, and the details hardly matter. */
const PLENTY = 6;

/** Keeps the two best of the cells that it is shown, as 6 features each. */
class Podium {
  first = 0;
  second = 0;
  readonly #traits = new Float64Array(12);

  clear(score: number, risk: number): void {
    this.first = this.second = score;
    for (let i = 0; i < 12; i++) this.#traits[i] = i % 6 === 0 ? 4 * risk : 0;
  }

  offer(score: number, prospect: Prospect): void {
    if (score <= this.second) return;
    const traits = this.#traits;
    const at = score > this.first ? 0 : 6;
    if (at === 0) for (let i = 0; i < 6; i++) traits[6 + i] = traits[i];
    this.second = Math.min(this.first, score);
    this.first = Math.max(this.first, score);
    traits[at] = 4 * prospect.risk;
    traits[at + 1] = prospect.promise;
    traits[at + 2] = prospect.support / 2;
    traits[at + 3] = prospect.opening;
    traits[at + 4] = prospect.spread;
    traits[at + 5] = prospect.linked;
  }

  write(features: Float64Array, at: number): void {
    for (let i = 0; i < 12; i++) features[at + i] = this.#traits[i];
  }
}

const prospect = new Prospect();
const safeCells = new Podium();
const guesses = new Podium();

/** Sums up a position in numbers of about unit size: its safe cells, its next guesses, and what is left to do. */
export function describe(scene: Scene, features: Float64Array): void {
  const { census, knowledge, nooks } = scene;
  const { steps, state, unknownAround, cluesAround } = knowledge;
  const { logLayouts, interior: interiorRisk } = census.division;
  const interior = interiorRisk > 0 && interiorRisk < 1 ? census.interior : 0;
  safeCells.clear(0, 0);
  guesses.clear(1 - NONE, NONE);

  let corners = 0;
  let nooksSeen = 0;
  let nookPromise = 0;
  for (let i = 0; i < nooks.length && interior > 0; i++) {
    if (state[nooks[i]] !== UNKNOWN || cluesAround[nooks[i]]) continue;
    if (BIT_COUNT[unknownAround[nooks[i]]] <= 3) corners++;
    if (nooksSeen++ >= 2) continue;
    assess(scene, nooks[i], prospect);
    if (prospect.dead) continue;
    guesses.offer(appealOf(prospect), prospect);
    nookPromise = Math.max(nookPromise, prospect.promise);
  }

  let safe = interiorRisk === 0 ? census.interior : 0;
  let deadSafe = 0;
  let stall = 1;
  let mines = knowledge.minesLeft - (interiorRisk === 1 ? census.interior : 0);
  let frontier = 0;
  let doubt = 0;
  let even = 0;
  let forced = 0;
  let safest = -1;
  let risk1 = NONE;
  let risk2 = NONE;
  let risk3 = NONE;
  for (const { paths } of census.tallies) {
    for (const { spots } of paths.boxes) {
      const risk = scene.risk(spots[0]);
      if (risk === 1) mines -= spots.length;
      if (risk === 0 || risk === 1) continue;
      if (Math.abs(risk - 0.5) < 1e-9) {
        if (spots.length === 2 && areTwins(scene, spots[0], spots[1])) {
          assess(scene, spots[0], prospect);
          if (!prospect.dead) forced = 1;
          mines--;
          continue;
        }
        even += spots.length;
      }
      frontier += spots.length;
      doubt += spots.length * risk * (1 - risk);
      for (let i = 0; i < spots.length && (risk < risk3 || 1 - risk > guesses.second); i++) {
        assess(scene, spots[i], prospect);
        if (prospect.dead && !prospect.linked) continue;
        if (risk < risk1) safest = spots[i];
        risk3 = Math.min(risk3, Math.max(risk2, risk));
        risk2 = Math.min(risk2, Math.max(risk1, risk));
        risk1 = Math.min(risk1, risk);
        guesses.offer(appealOf(prospect), prospect);
      }
    }
    for (const { spots } of paths.boxes) {
      if (scene.risk(spots[0]) > 0) continue;
      for (const spot of spots) {
        if (safe < PLENTY) assess(scene, spot, prospect);
        if (safe >= PLENTY) safe++;
        else if (prospect.dead) deadSafe++;
        else {
          safe++;
          stall *= 1 - prospect.promise;
          safeCells.offer(prospect.promise + 1e-3, prospect);
        }
      }
    }
  }
  // An interior cell beside the safest cell is likely to show a low number.
  for (let mask = safest < 0 || safe > 1 ? 0 : unknownAround[safest]; mask; mask &= mask - 1) {
    const spot = safest + steps[lowestBit(mask)];
    if (interior === 0 || cluesAround[spot] || 1 - interiorRisk <= guesses.second || nooks.includes(spot))
      continue;
    assess(scene, spot, prospect);
    if (!prospect.dead) guesses.offer(appealOf(prospect), prospect);
  }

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

/** Whether every cell that sees just one of the two is a mine. */
function areTwins(scene: Scene, a: number, b: number): boolean {
  const { steps, unknownAround } = scene.knowledge;
  for (let turn = 0; turn < 2; turn++) {
    const spot = turn ? a : b;
    const twin = a + b - spot;
    for (let mask = unknownAround[spot]; mask; mask &= mask - 1) {
      const other = spot + steps[lowestBit(mask)];
      if (other !== twin && scene.risk(other) < 1 && !steps.includes(other - twin)) return false;
    }
  }
  return true;
}
