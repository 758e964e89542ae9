import type { Cell } from '../../../core/grid.ts';
import { distinctCells } from '../cells.ts';
import type { MinesHint } from './types.ts';

/** The cells that a screen highlights for a hint. */
export interface HintMarks {
  readonly clues: readonly Cell[];
  readonly safe: readonly Cell[];
  readonly mines: readonly Cell[];
  readonly guess: readonly Cell[];
}

const NONE: HintMarks = { clues: [], safe: [], mines: [], guess: [] };

/** Level 1 marks nothing, level 2 only the numbers to look at, and level 3 all that the reason names. */
export function hintMarks(hint: MinesHint, level: number): HintMarks {
  if (level < 2 || hint.kind === 'done') return NONE;
  if (hint.kind === 'first-click') return level < 3 ? NONE : { ...NONE, safe: [hint.cell] };
  if (hint.kind === 'guess') return { ...NONE, clues: hint.clues, guess: level < 3 ? [] : [hint.cell] };
  const { deductions } = hint;
  const last = deductions[deductions.length - 1];
  if (level < 3) return { ...NONE, clues: last.clues };
  // A mine-count deduction uses every mine found so far. Marking all their clues would hide the few that matter.
  const clues = last.rule === 'mine-count' ? last.clues : deductions.flatMap((deduction) => deduction.clues);
  return {
    ...NONE,
    clues: distinctCells(clues),
    safe: last.safe,
    mines: distinctCells(deductions.flatMap((deduction) => deduction.mines)),
  };
}

/** The cell for a screen to bring into view: the move at the last level, and before that the first marked number. */
export function hintFocus(hint: MinesHint, level: number): Cell | undefined {
  return level > 2 && hint.kind !== 'done' ? hint.cell : hintMarks(hint, level).clues.at(0);
}
