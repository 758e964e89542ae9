import { formatAction } from '../../core/action.ts';
import { type Cell, cellAt, type Point } from '../../core/grid.ts';
import { analyse } from '../mines/solver/analyse.ts';
import { actionsToOpen, makePlan, makePlanningMap, type Plan, safeInRange } from './planner/plan.ts';
import { PlanningMap } from './planner/planning-map.ts';
import type { MinefieldPosition } from './rules.ts';

export interface MinefieldSolution {
  /** The chance of a mine in each cell, row by row. It is 0 for an open cell and a crater. */
  readonly probability: readonly number[];
  /** The covered cells that are proved safe, in range or not. */
  readonly safe: readonly Cell[];
  /** Null once the robot is out of health, or no cockroach is left. */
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

function advise(map: PlanningMap): { safe: Point[]; plan: Plan; actions: string[] } {
  const safe = safeInRange(map);
  // Only the first safe cell is certain to need opening: its flood may open the others.
  const opened = safe.slice(0, 1);
  const plan = makePlan(map, opened);
  if (plan.steps.length === 0) return { safe: [], plan, actions: [] };
  const first = opened.flatMap((at) => actionsToOpen(map.position, at));
  return { safe, plan, actions: [...first, ...plan.steps.map(({ action }) => action)].map(formatAction) };
}

/** Throws a `PetakError` if no layout fits the position. */
export function solveMinefield(position: MinefieldPosition): MinefieldSolution {
  const { probability, safe, exact } = analyse(position);
  const { actions } = advise(new PlanningMap(position, probability));
  return {
    probability: Array.from(probability),
    safe: safe.map((cell) => cellAt(position, cell)),
    best: actions.at(0) ?? null,
    plan: actions,
    exact,
  };
}

export function minefieldHint(position: MinefieldPosition): MinefieldHint {
  const { safe, plan, actions } = advise(makePlanningMap(position));
  return { action: actions.at(0) ?? null, safe, plan };
}
