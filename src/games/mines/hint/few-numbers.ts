import { comparePairs } from '../deduce/pairs.ts';
import { CLUE } from '../solver/knowledge.ts';
import type { IndexedDeduction, ProofLog } from './proof-log.ts';
import type { Pattern } from './types.ts';

/** Caps the deductions to compare: this many nearly always include a short explanation. */
const MAX_DEDUCTIONS = 500;

/** Deductions from clues that already have all their mines, so that their other neighbours are safe. */
export function oneNumberDeductions(log: ProofLog, clues: readonly number[]): IndexedDeduction[] {
  const { need, unknownAround } = log.knowledge;
  return clues
    .filter((clue) => need[clue] === 0 && unknownAround[clue] !== 0)
    .slice(0, MAX_DEDUCTIONS)
    .map((clue) => ({
      rule: 'one-number',
      clues: [clue],
      known: log.minesAround([clue]),
      safe: log.unknownAround(clue),
      mines: [],
    }));
}

/** Deductions from pairs of clues. */
export function twoNumberDeductions(
  log: ProofLog,
  clues: readonly number[],
  limit = MAX_DEDUCTIONS,
): IndexedDeduction[] {
  const { knowledge } = log;
  const deductions: IndexedDeduction[] = [];
  let safeDeductions = 0;
  for (const clue of clues) {
    if (safeDeductions > limit) break;
    comparePairs(knowledge, clue, (high, low, mines, safe) => {
      const known = log.minesAround([high, low]);
      const pattern = findWallPattern(log, high, low, known);
      if (safe) safeDeductions++;
      deductions.push({
        rule: 'two-numbers',
        ...(pattern && { pattern }),
        clues: [high, low],
        known,
        safe: knowledge.around(low, safe),
        mines: knowledge.around(high, mines),
      });
    });
  }
  return deductions;
}

/** Masks of the three neighbours along one side: above and below, then left and right. */
const WALLS_OF_A_ROW = [0x07, 0xe0];
const WALLS_OF_A_COLUMN = [0x29, 0x94];

function findWallPattern(
  log: ProofLog,
  high: number,
  low: number,
  known: readonly number[],
): Pattern | undefined {
  const { state, need, unknownAround, offsets } = log.knowledge;
  const along = high - low;
  const inRow = Math.abs(along) === 1;
  if ((!inRow && Math.abs(along) !== offsets[6]) || need[low] !== 1 || need[high] > 2) return undefined;
  if (need[high] === 1) return '1-1';

  const wall = unknownAround[high];
  if (!(inRow ? WALLS_OF_A_ROW : WALLS_OF_A_COLUMN).includes(wall)) return '1-2';
  // Use a longer pattern's name only if the player can see it from the mines that this deduction mentions.
  const needs = (clue: number, mines: number) =>
    state[clue] === CLUE &&
    need[clue] === mines &&
    (unknownAround[clue] & wall) !== 0 &&
    log.minesAround([clue]).every((mine) => known.includes(mine));
  const next = high + along;
  if (needs(next, 1)) return '1-2-1';
  return needs(next, 2) && unknownAround[next] === wall && needs(next + along, 1) ? '1-2-2-1' : '1-2';
}
