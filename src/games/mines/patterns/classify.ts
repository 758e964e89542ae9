import { type Cell, cellAt, cellIndex } from '../../../core/grid.ts';
import { reasonFor, reasonForSafe } from '../hint/reason.ts';
import type { Deduction, Tier } from '../hint/types.ts';
import type { FieldPosition } from '../position.ts';
import { analyse } from '../solver/analyse.ts';
import type { PatternName, PatternTier } from './catalogue.ts';
import { findFiftyFifties } from './fifty-fifties.ts';
import { keyDeduction, proofPattern } from './recognise.ts';
import { cellTier, positionTier, readKnowledge } from './tiers.ts';

export interface PositionClass {
  /** `guessing` if no cell can be proved safe. Then `safe` and `deductions` are empty. */
  readonly tier: PatternTier;
  readonly pattern: PatternName;
  /** Every cell that this tier proves safe, row by row. Higher tiers may prove more. */
  readonly safe: readonly Cell[];
  /** The proof that a hint gives, which ends in some of those cells. */
  readonly deductions: readonly Deduction[];
}

export interface CellClass {
  readonly tier: Tier;
  readonly pattern: PatternName;
  /** The numbers that make the pattern. */
  readonly clues: readonly Cell[];
  /** The last deduction proves the cell safe. The others prove the mines that it builds on. */
  readonly deductions: readonly Deduction[];
}

/** The tier and pattern of a position that some layout fits. Undefined if only mines are covered. */
export function classifyPosition(position: FieldPosition): PositionClass | undefined {
  const knowledge = readKnowledge(position);
  const found = positionTier(knowledge);
  const deductions = found && reasonFor(position);
  if (found && deductions) {
    const safe = found.safe.map((index) => cellAt(position, knowledge.unpaddedIndex(index)));
    return { tier: found.tier, pattern: proofPattern(position, deductions), safe, deductions };
  }
  if (knowledge.unknown === knowledge.minesLeft) return undefined;
  const pattern = findFiftyFifties(position, analyse(position)).length > 0 ? '50-50' : 'best-guess';
  return { tier: 'guessing', pattern, safe: [], deductions: [] };
}

/** The lowest tier that proves a cell safe, with its pattern and proof. Undefined if none does, or the cell is open. */
export function classifyCell(position: FieldPosition, cell: Cell): CellClass | undefined {
  const knowledge = readKnowledge(position);
  const tier = cellTier(knowledge, knowledge.paddedIndex(cellIndex(position, cell)));
  const deductions = tier && reasonForSafe(position, cellIndex(position, cell), tier);
  if (!tier || !deductions) return undefined;
  const { clues } = keyDeduction(deductions);
  return { tier, pattern: proofPattern(position, deductions), clues, deductions };
}
