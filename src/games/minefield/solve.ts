import { formatAction } from '../../core/action.ts';
import { type Cell, cellAt, type Point } from '../../core/grid.ts';
import { FieldMap } from './expedition/planner/field-map.ts';
import { makeExpeditionPlan, safeInReach } from './expedition/planner/plan.ts';
import { analyseField } from './planner/chances.ts';
import { actionsToOpen, makePlan, type Plan, safeInRange } from './planner/plan.ts';
import { PlanningMap } from './planner/planning-map.ts';
import type { MinefieldPosition } from './rules.ts';

export interface MinefieldSolution {
  /** The chance of a mine in each cell, row by row. It is 0 for an open cell and a crater. */
  readonly probability: readonly number[];
  /** The covered cells that are proved safe, in range or not. */
  readonly safe: readonly Cell[];
  /** Null once the robot is out of health, or nothing is left to beat. */
  readonly best: string | null;
  /** The planned actions, `best` first. What they uncover may lead to a better plan. */
  readonly plan: readonly string[];
  /** Whether the chances are exact. The plan is the best found, never a proved best. */
  readonly exact: boolean;
}

export interface MinefieldHint {
  readonly action: string | null;
  /** The safe cells in range, nearest first. `action` opens the first of them. */
  readonly safe: readonly Point[];
  /** The turns that follow. */
  readonly plan: Plan;
}

/** About a second of the solver's work: `solve` has more time than a hint. */
const SOLVE_WORK = 100_000_000;

/** The planner of a position's mode, given the chance of a mine in each cell. */
export function planner(
  position: MinefieldPosition,
  probability: ArrayLike<number>,
): { safe: Point[]; plan(opened?: readonly Point[]): Plan } {
  if (position.expedition) {
    const fieldMap = new FieldMap(position, position.expedition, probability);
    return { safe: safeInReach(fieldMap), plan: (opened) => makeExpeditionPlan(fieldMap, opened) };
  }
  const map = new PlanningMap(position, probability);
  return { safe: safeInRange(map), plan: (opened) => makePlan(map, opened) };
}

function advise(
  position: MinefieldPosition,
  probability: ArrayLike<number>,
): { safe: Point[]; plan: Plan; actions: string[] } {
  const { safe, plan: planAfter } = planner(position, probability);
  // Only the first safe cell is certain to need opening: its flood may open the others.
  const opened = safe.slice(0, 1);
  const plan = planAfter(opened);
  if (plan.steps.length === 0) return { safe: [], plan, actions: [] };
  const first = opened.flatMap((at) => actionsToOpen(position, at));
  return { safe, plan, actions: [...first, ...plan.steps.map(({ action }) => action)].map(formatAction) };
}

/** Throws a `PetakError` if no layout fits the position. */
export function solveMinefield(position: MinefieldPosition): MinefieldSolution {
  const { probability, safe, exact } = analyseField(position, SOLVE_WORK);
  const { actions } = advise(position, probability);
  return {
    probability: Array.from(probability),
    safe: safe.map((cell) => cellAt(position, cell)),
    best: actions.at(0) ?? null,
    plan: actions,
    exact,
  };
}

export function minefieldHint(position: MinefieldPosition): MinefieldHint {
  const { safe, plan, actions } = advise(position, analyseField(position).probability);
  return { action: actions.at(0) ?? null, safe, plan };
}
