import type { Cell } from '../../../core/grid.ts';
import { cellsAt, isFlagged } from '../cells.ts';
import { argueDirectly } from '../hint/bounds.ts';
import { type Constraint, constraints, minesToFind, sharedCells } from '../hint/constraint.ts';
import { type Deduction, TIERS, type Tier } from '../hint/types.ts';
import type { FieldPosition } from '../position.ts';
import type { PatternName } from './catalogue.ts';

const CHAIN_LENGTH = 5;

/** The deduction that gives a proof its tier and its name: the hardest, and of those the last. */
export function keyDeduction(deductions: readonly Deduction[]): Deduction {
  const rank = ({ rule }: Deduction) => TIERS.indexOf(rule);
  return deductions.reduce((key, deduction) => (rank(deduction) >= rank(key) ? deduction : key));
}

/** The pattern of a whole proof. With one number, it is `all-mines` while a mine that it needs has no flag yet. */
export function proofPattern(position: FieldPosition, deductions: readonly Deduction[]): PatternName {
  const key = keyDeduction(deductions);
  if (key.rule === 'one-number' && key.known.some((cell) => !isFlagged(position, cell))) return 'all-mines';
  return deductionPattern(position, key);
}

export function describeProof(
  position: FieldPosition,
  deductions: readonly Deduction[],
): { tier: Tier; pattern: PatternName } {
  return { tier: keyDeduction(deductions).rule, pattern: proofPattern(position, deductions) };
}

export function deductionPattern(position: FieldPosition, deduction: Deduction): PatternName {
  if (deduction.rule === 'one-number') return deduction.mines.length > 0 ? 'all-mines' : 'all-found';
  const numbers = constraints(position, deduction);
  if (deduction.rule === 'two-numbers') return pairPattern(position, deduction, numbers);
  if (deduction.rule === 'numbers') return groupPattern(numbers);
  return isCounting(position, deduction, numbers) ? 'counting' : 'cases';
}

function pairPattern(
  position: FieldPosition,
  { pattern, safe, mines }: Deduction,
  [high, low]: readonly Constraint[],
): PatternName {
  const isReduced = high.need < high.number || low.need < low.number;
  if (pattern === '1-2-2-1') return pattern;
  if (pattern === '1-2-1') return isReduced ? 'reduced-1-2-1' : pattern;
  const shared = cellsAt(position, sharedCells(high, low));
  if (mines.length === 0 && isHole(high, low, shared, safe)) return 'hole';
  if (shared.length === 3) return 'triangle';
  if (mines.length === 0) return safe.length > 1 ? '1-1-plus' : isReduced ? 'reduced-1-1' : '1-1';
  return mines.length > 1 || safe.length > 1 ? '1-2-plus' : isReduced ? 'reduced-1-2' : '1-2';
}

/** The second number is straight ahead of the first, their cells lie to both sides, and the row behind it is freed. */
function isHole(
  outer: Constraint,
  inner: Constraint,
  shared: readonly Cell[],
  safe: readonly Cell[],
): boolean {
  const [dx, dy] = step(outer, inner);
  const depth = Math.abs(dx + dy);
  if (dx * dy !== 0 || inner.need !== 1 || (depth === 1 && shared.length === 3)) return false;
  const ahead = ([x, y]: Cell) => (x - inner.clue[0]) * dx + (y - inner.clue[1]) * dy;
  const aside = ([x, y]: Cell) => (x - inner.clue[0]) * dy - (y - inner.clue[1]) * dx;
  return (
    shared.some((cell) => aside(cell) < 0) &&
    shared.some((cell) => aside(cell) > 0) &&
    safe.some((cell) => ahead(cell) > 0)
  );
}

function groupPattern(numbers: readonly Constraint[]): PatternName {
  if (numbers.length >= CHAIN_LENGTH) return 'chain';
  const hubs = numbers.map((hub) => ({ hub, arms: numbers.filter((other) => other !== hub) }));
  for (const { hub, arms } of numbers.length === 3 ? hubs : []) {
    const needs = [arms[0].need, hub.need, arms[1].need].join('-');
    const [first, second] = arms.map((arm) => sharedCells(hub, arm));
    if (first.some((cell) => second.includes(cell))) continue;
    const spare = hub.cells.length - first.length - second.length;
    if (needs === '1-2-1' && spare === 0) return 'split-2';
    if (spare !== 1 || !isCorner(hub, arms)) continue;
    if (needs === '1-3-1') return '1-3-1-corner';
    if (needs === '2-2-2') return '2-2-2-corner';
  }
  const hasThree = hubs.some(({ hub, arms }) => isBoundedThree(hub, arms));
  return hasThree && hubs.some(({ hub, arms }) => isT(hub, arms)) ? 't-shape' : 'several-numbers';
}

function step(from: Constraint, to: Constraint): Cell {
  return [to.clue[0] - from.clue[0], to.clue[1] - from.clue[1]];
}

/** One arm is beside the hub in its row, and the other in its column. */
function isCorner(hub: Constraint, arms: readonly Constraint[]): boolean {
  const [[ax, ay], [bx, by]] = arms.map((arm) => step(hub, arm));
  return Math.hypot(ax, ay) === 1 && Math.hypot(bx, by) === 1 && ax * bx + ay * by === 0;
}

/** All but one number stand in a line, and that one stands out from it, between its ends. */
function isT(stem: Constraint, bar: readonly Constraint[]): boolean {
  const steps = bar.map((number) => step(stem, number));
  return [0, 1].some(
    (along) =>
      steps.every((cell) => cell[1 - along] === steps[0][1 - along] && cell[1 - along] !== 0) &&
      steps.some((cell) => cell[along] < 0) &&
      steps.some((cell) => cell[along] > 0),
  );
}

/** A 3, as shown or once known mines are taken off, that shares cells with at least two of the others. */
function isBoundedThree(hub: Constraint, arms: readonly Constraint[]): boolean {
  const sides = arms.filter((arm) => sharedCells(hub, arm).length > 0);
  return (hub.need === 3 || hub.number === 3) && sides.length >= 2;
}

/** Separate groups use up all the mines that are left: whole numbers, or what the numbers force on parts of them. */
function isCounting(position: FieldPosition, deduction: Deduction, numbers: readonly Constraint[]): boolean {
  const cells = numbers.flatMap((number) => number.cells);
  const needed = numbers.reduce((sum, { need }) => sum + need, 0);
  if (new Set(cells).size === cells.length && needed === minesToFind(position, deduction.known)) return true;
  return argueDirectly(position, deduction, deduction.safe[0]) !== undefined;
}
