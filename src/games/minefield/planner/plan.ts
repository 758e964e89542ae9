import { type Action, formatAction } from '../../../core/action.ts';
import { type Point, samePoint, squaredDistance } from '../../../core/grid.ts';
import { isCovered } from '../../mines/position.ts';
import { analyse } from '../../mines/solver/analyse.ts';
import { towards } from '../../robot/rules.ts';
import type { MinefieldPosition } from '../rules.ts';
import { Ground } from './ground.ts';
import { bestLine, type Line, WAIT } from './search.ts';
import { pointOfSpot, SHOT, spotOf } from './swarm.ts';

/** The solver's share of a turn. No 12×12 field comes near it. */
const SOLVER_WORK = 10_000_000;

export interface PlanStep {
  readonly action: Action;
  readonly kills: number;
  /** For a shot at a covered cell: the chance that it is the mine that the plan takes it for. */
  readonly chance?: number;
}

export interface Plan {
  /** Turns, each after any free actions that clear its way. */
  readonly steps: readonly PlanStep[];
  /** The robot's health at its end, if every mine is where the plan takes it to be. */
  readonly health: number;
  /** How many cockroaches outlive it. */
  readonly survivors: number;
  /** That health, less the plan's risk and what it leaves undone. Plans from one position compare by it. */
  readonly worth: number;
}

export function groundOf(position: MinefieldPosition): Ground {
  return new Ground(position, analyse(position, SOLVER_WORK).probability);
}

/** The covered cells in range that are proved safe, nearest first. Opening is free, so it comes before any turn. */
export function safeInRange(ground: Ground): Point[] {
  const { robot } = ground.position;
  return ground
    .standAt(spotOf(robot))
    .safe.toSorted((a, b) => squaredDistance(a, robot) - squaredDistance(b, robot));
}

/** The actions that open a covered cell: a flag has to come off first. */
export function opening({ rows }: MinefieldPosition, at: Point): Action[] {
  return (rows[at.y][at.x] === 'F' ? ['flag', 'open'] : ['open']).map((verb) => ({ verb, at }));
}

/** The plan for the rest of the wave, from what is known now. `opened` cells are taken to be open already. */
export function planOn(ground: Ground, opened: readonly Point[] = []): Plan {
  const { position } = ground;
  const last = bestLine(ground);
  const turns: [before: Line, after: Line][] = [];
  for (let line = last; line.parent; line = line.parent) turns.unshift([line.parent, line]);

  const uncovered = [...opened];
  const steps = turns.flatMap(([before, after]): PlanStep[] => {
    if (after.action === WAIT) return [{ action: { verb: 'wait' }, kills: 0 }];
    const at = pointOfSpot(after.action);
    const kills = before.roaches.length - after.roaches.length;
    if (after.action >= SHOT) {
      if (after.spent === before.spent) return [{ action: { verb: 'shoot', at }, kills }];
      uncovered.push(at);
      return [{ action: { verb: 'shoot', at }, kills, chance: ground.chanceAt(at) }];
    }
    const shut = isCovered(position, at) && !uncovered.some((cell) => samePoint(cell, at));
    uncovered.push(at);
    const verb = towards(pointOfSpot(before.robot), at);
    return [...(shut ? opening(position, at) : []), { verb }].map((action) => ({ action, kills }));
  });
  return { steps, health: Math.max(0, last.health), survivors: last.roaches.length, worth: last.worth };
}

/** The first action of `solve`'s plan, without the search when a safe cell comes first. */
export function bestAction(position: MinefieldPosition): string | undefined {
  const ground = groundOf(position);
  const [safe] = safeInRange(ground);
  const action = safe ? opening(position, safe)[0] : planOn(ground).steps.at(0)?.action;
  return action && formatAction(action);
}
