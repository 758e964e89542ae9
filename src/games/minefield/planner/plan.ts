import { type Action, formatAction } from '../../../core/action.ts';
import { type Point, samePoint, squaredDistance } from '../../../core/grid.ts';
import { isCovered } from '../../mines/position.ts';
import { towards } from '../../robot/rules.ts';
import { packCell, SHOT, unpackCell } from '../packed.ts';
import type { MinefieldPosition } from '../rules.ts';
import { type BeamState, beamSearch, WAIT } from './beam-search.ts';
import { analyseField } from './chances.ts';
import { PlanningMap } from './planning-map.ts';

export interface PlanStep {
  readonly action: Action;
  readonly kills: number;
  /** For a shot at a covered cell: the chance that it really is a mine. */
  readonly chance?: number;
  /** On an expedition: the nests that its blast destroys, and whether it hits the queen. */
  readonly nests?: number;
  readonly hitsQueen?: true;
}

export interface Plan {
  /** The actions in order, including the free ones (unflag, open) that a move needs first. */
  readonly steps: readonly PlanStep[];
  /** The robot's final health, if every mine is where the plan expects. */
  readonly health: number;
  /** How many cockroaches are still alive at the end. */
  readonly survivors: number;
  /** The final health, minus penalties for risk and for survivors. Use it to compare plans from one position. */
  readonly worth: number;
  /** On an expedition, where a plan covers only the next few turns: whether it clears the field. */
  readonly clears?: boolean;
}

export function makePlanningMap(position: MinefieldPosition): PlanningMap {
  return new PlanningMap(position, analyseField(position).probability);
}

/** The covered cells in range that are proved safe, nearest first. Opening is free, so it comes before any turn. */
export function safeInRange(map: PlanningMap): Point[] {
  const { robot } = map.position;
  return map
    .optionsAt(packCell(robot))
    .safe.toSorted((a, b) => squaredDistance(a, robot) - squaredDistance(b, robot));
}

/** The actions that open a covered cell: a flag has to come off first. */
export function actionsToOpen({ rows }: MinefieldPosition, at: Point): Action[] {
  return (rows[at.y][at.x] === 'F' ? ['flag', 'open'] : ['open']).map((verb) => ({ verb, at }));
}

/** The plan for the rest of the wave, from what is known now. `opened` cells are taken to be open already. */
export function makePlan(map: PlanningMap, opened: readonly Point[] = []): Plan {
  const { position } = map;
  const last = beamSearch(map);
  const turns: [before: BeamState, after: BeamState][] = [];
  for (let state = last; state.parent; state = state.parent) turns.unshift([state.parent, state]);

  const uncovered = [...opened];
  const steps = turns.flatMap(([before, after]): PlanStep[] => {
    if (after.action === WAIT) return [{ action: { verb: 'wait' }, kills: 0 }];
    const at = unpackCell(after.action);
    const kills = before.roaches.length - after.roaches.length;
    if (after.action >= SHOT) {
      if (after.shotTargets === before.shotTargets) return [{ action: { verb: 'shoot', at }, kills }];
      uncovered.push(at);
      return [{ action: { verb: 'shoot', at }, kills, chance: map.chanceAt(at) }];
    }
    const covered = isCovered(position, at) && !uncovered.some((cell) => samePoint(cell, at));
    uncovered.push(at);
    const verb = towards(unpackCell(before.robot), at);
    return [...(covered ? actionsToOpen(position, at) : []), { verb }].map((action) => ({ action, kills }));
  });
  return { steps, health: Math.max(0, last.health), survivors: last.roaches.length, worth: last.worth };
}

/** The first action of `solve`'s plan, without the search when a safe cell comes first. */
export function bestAction(position: MinefieldPosition): string | undefined {
  const map = makePlanningMap(position);
  const [safe] = safeInRange(map);
  const action = safe ? actionsToOpen(position, safe)[0] : makePlan(map).steps.at(0)?.action;
  return action && formatAction(action);
}
