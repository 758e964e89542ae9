import { contains, type Point, samePoint } from '../../core/grid.ts';
import { isCovered } from '../mines/position.ts';
import { DIRECTIONS, type Direction, stepFrom } from '../robot/rules.ts';
import { type Preview, preview } from './preview.ts';
import type { MinefieldPosition } from './rules.ts';

/** A shortest path over open cells and craters on which nothing stands. Empty if there is none. */
function shortestPath(position: MinefieldPosition, goal: Point): Direction[] {
  const { robot, roaches, expedition } = position;
  const index = ({ x, y }: Point) => y * position.width + x;
  const seen = new Set([robot, ...roaches, ...(expedition?.nests ?? [])].map(index));
  const queue: { at: Point; path: Direction[] }[] = [{ at: robot, path: [] }];
  for (const { at, path } of queue) {
    if (samePoint(at, goal)) return path;
    for (const direction of DIRECTIONS) {
      const to = stepFrom(at, direction);
      if (!contains(position, to.x, to.y) || isCovered(position, to) || seen.has(index(to))) continue;
      seen.add(index(to));
      queue.push({ at: to, path: [...path, direction] });
    }
  }
  return [];
}

/** A preview of each step toward a cell. The walk ends before a blocked step, and before a harmful one unless that is the first. */
export function walkTo(start: MinefieldPosition, goal: Point): Preview[] {
  const steps: Preview[] = [];
  let position = start;
  for (const verb of shortestPath(start, goal)) {
    const step = preview(position, { verb });
    if ('code' in step) break;
    const { robot, roaches, expedition } = step.ifSafe;
    const hurts = robot.health < position.robot.health;
    const shoves = samePoint(robot, position.robot);
    if (shoves || (hurts && steps.length > 0)) break;
    steps.push(step);
    if (hurts) break;
    position = { ...position, robot, roaches, expedition };
  }
  return steps;
}

/** A walk's steps as one preview, with all that happens on the way. */
export function joinSteps(steps: readonly Preview[]): Preview {
  const events = steps.flatMap(({ ifSafe }) => ifSafe.events);
  return { ...steps[0], ifSafe: { ...steps[steps.length - 1].ifSafe, events } };
}
