import { BIT_COUNT, lowestBit, UNKNOWN } from '../solver/knowledge.ts';
import { CellFeatures, heuristicScore, measureCell } from './cell-features.ts';
import { TIE } from './safest.ts';
import type { SearchNode } from './search-node.ts';
import { TopTwoCells } from './top-two-cells.ts';

/** The placeholder risk for when there is no such cell. */
export const NO_CELL_RISK = 0.6;
/** Past this many safe cells, play will surely go on, and the details hardly matter. */
const MAX_MEASURED_SAFE = 6;

const cellFeatures = new CellFeatures();

/** A summary of a position for the network. One instance is reused, since a guess evaluates thousands of positions. */
export class PositionFeatures {
  readonly safeCells = new TopTwoCells();
  /** The safe cells that would give information, and the dead ones, which would not. */
  safe = 0;
  deadSafe = 0;
  /** The chance that no safe cell leads to another. */
  noProgress = 1;

  readonly guesses = new TopTwoCells();
  /** The three lowest risks among frontier cells that would give information. */
  risk1 = NO_CELL_RISK;
  risk2 = NO_CELL_RISK;
  risk3 = NO_CELL_RISK;
  /** 1 if a true 50/50 would give information. Its risk is unavoidable, so it counts like a safe cell. */
  hasFiftyFifty = 0;
  corners = 0;
  cornerProgress = 0;

  /** The cells and mines that are still uncertain, not counting true 50/50s. */
  frontier = 0;
  interior = 0;
  mines = 0;
  /** The summed variance of the frontier's cells. */
  frontierVariance = 0;
  /** Cells with a 50% chance of a mine. */
  evenCells = 0;

  fill(node: SearchNode): void {
    const { interior, distribution } = node.layoutCounts;
    this.safe = distribution.interiorChance === 0 ? interior : 0;
    this.mines = node.knowledge.minesLeft - (distribution.interiorChance === 1 ? interior : 0);
    this.interior = distribution.interiorChance % 1 === 0 ? 0 : interior;
    this.deadSafe =
      this.hasFiftyFifty =
      this.corners =
      this.cornerProgress =
      this.frontier =
      this.frontierVariance =
      this.evenCells =
        0;
    this.risk1 = this.risk2 = this.risk3 = NO_CELL_RISK;
    this.noProgress = 1;
    this.safeCells.clear(0, 0);
    this.guesses.clear(1 - NO_CELL_RISK, NO_CELL_RISK);

    if (this.interior > 0) this.#addCornerCells(node);
    let safest = -1;
    for (const { paths } of node.layoutCounts.regionCounts) {
      for (const { indices } of paths.boxes) {
        const risk = node.risk(indices[0]);
        if (risk === 1) this.mines -= indices.length;
        else if (risk === 0) this.#addSafe(node, indices);
        else safest = this.#addUncertain(node, indices, risk) ?? safest;
      }
    }
    if (safest >= 0 && this.safe <= 1 && this.interior > 0) this.#addBeside(node, safest);
  }

  #addCornerCells(node: SearchNode): void {
    const { state, unknownAround, cluesAround } = node.knowledge;
    let seen = 0;
    for (const index of node.cornerCells) {
      if (state[index] !== UNKNOWN || cluesAround[index]) continue;
      if (BIT_COUNT[unknownAround[index]] <= 3) this.corners++;
      if (seen++ < 2 && this.#offer(node, index))
        this.cornerProgress = Math.max(this.cornerProgress, cellFeatures.progress);
    }
  }

  #addSafe(node: SearchNode, indices: readonly number[]): void {
    for (const index of indices) {
      if (this.safe < MAX_MEASURED_SAFE) {
        measureCell(node, index, cellFeatures);
        if (cellFeatures.dead) {
          this.deadSafe++;
          continue;
        }
        this.noProgress *= 1 - cellFeatures.progress;
        this.safeCells.offer(cellFeatures.progress + 1e-3, cellFeatures);
      }
      this.safe++;
    }
  }

  /** Returns a cell of the box if it is the safest so far. */
  #addUncertain(node: SearchNode, indices: readonly number[], risk: number): number | undefined {
    if (Math.abs(risk - 0.5) < TIE) {
      if (indices.length === 2 && isFiftyFifty(node, indices[0], indices[1])) {
        measureCell(node, indices[0], cellFeatures);
        if (!cellFeatures.dead) this.hasFiftyFifty = 1;
        this.mines--;
        return undefined;
      }
      this.evenCells += indices.length;
    }
    this.frontier += indices.length;
    this.frontierVariance += indices.length * risk * (1 - risk);
    let safest: number | undefined;
    for (let i = 0; i < indices.length && (risk < this.risk3 || 1 - risk > this.guesses.second); i++) {
      if (!this.#offer(node, indices[i])) continue;
      if (risk < this.risk1) safest = indices[i];
      this.risk3 = Math.min(this.risk3, Math.max(this.risk2, risk));
      this.risk2 = Math.min(this.risk2, Math.max(this.risk1, risk));
      this.risk1 = Math.min(this.risk1, risk);
    }
    return safest;
  }

  /** An interior cell beside the safest cell is likely to show a low number. */
  #addBeside(node: SearchNode, safest: number): void {
    const { offsets, unknownAround, cluesAround } = node.knowledge;
    for (let mask = unknownAround[safest]; mask; mask &= mask - 1) {
      const index = safest + offsets[lowestBit(mask)];
      if (
        !cluesAround[index] &&
        1 - node.risk(index) > this.guesses.second &&
        !node.cornerCells.includes(index)
      )
        this.#offer(node, index);
    }
  }

  /** Considers a cell as a guess. Returns false if it would give no information. */
  #offer(node: SearchNode, index: number): boolean {
    measureCell(node, index, cellFeatures);
    if (cellFeatures.dead && !cellFeatures.completesClue) return false;
    this.guesses.offer(heuristicScore(cellFeatures), cellFeatures);
    return true;
  }
}

/** Whether two cells are a true 50/50: every cell that touches only one of them is a mine. */
function isFiftyFifty(node: SearchNode, a: number, b: number): boolean {
  const { offsets, unknownAround } = node.knowledge;
  for (let turn = 0; turn < 2; turn++) {
    const index = turn ? a : b;
    const partner = a + b - index;
    for (let mask = unknownAround[index]; mask; mask &= mask - 1) {
      const other = index + offsets[lowestBit(mask)];
      if (other !== partner && node.risk(other) < 1 && !offsets.includes(other - partner)) return false;
    }
  }
  return true;
}
