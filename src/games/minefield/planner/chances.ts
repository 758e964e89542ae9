import { type Analysis, analyse } from '../../mines/solver/analyse.ts';
import type { MinefieldPosition } from '../rules.ts';

/** The solver's work budget for one turn. No 12×12 field comes near it. */
const TURN_WORK = 10_000_000;

/** Minesweeper's analysis of a position, with the mines that scans have found. */
export function analyseField(position: MinefieldPosition, work = TURN_WORK): Omit<Analysis, 'mines'> {
  const scanned = position.expedition?.scanned ?? [];
  const rows = [...position.rows];
  for (const { x, y } of scanned) rows[y] = `${rows[y].slice(0, x)}#${rows[y].slice(x + 1)}`;
  const analysis = analyse({ ...position, rows }, work);
  for (const { x, y } of scanned) analysis.probability[y * position.width + x] = 1;
  return analysis;
}
