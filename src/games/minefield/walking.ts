import { contains, type Point, samePoint } from '../../core/grid.ts';
import { isCovered } from '../mines/position.ts';
import { DIRECTIONS, type Direction, stepFrom } from '../robot/rules.ts';
import { type Preview, preview } from './preview.ts';
import type { MinefieldPosition } from './rules.ts';

/** A shortest way over open cells and craters on which nothing stands. Empty if there is none. */
function shortestWay(position: MinefieldPosition, goal: Point): Direction[] {
  const { robot, roaches, expedition } = position;
  const index = ({ x, y }: Point) => y * position.width + x;
  const seen = new Set([robot, ...roaches, ...(expedition?.nests ?? [])].map(index));
  const queue: { at: Point; way: Direction[] }[] = [{ at: robot, way: [] }];
  for (const { at, way } of queue) {
    if (samePoint(at, goal)) return way;
    for (const direction of DIRECTIONS) {
      const to = stepFrom(at, direction);
      if (!contains(position, to.x, to.y) || isCovered(position, to) || seen.has(index(to))) continue;
      seen.add(index(to));
      queue.push({ at: to, way: [...way, direction] });
    }
  }
  return [];
}

/** The steps toward a cell, each as it will turn out. A step that costs health is only ever taken alone, and a blocked one ends them. */
export function walkTo(start: MinefieldPosition, goal: Point): Preview[] {
  const steps: Preview[] = [];
  let position = start;
  for (const verb of shortestWay(start, goal)) {
    const foreseen = preview(position, { verb });
    if ('code' in foreseen) break;
    const { robot, roaches, expedition } = foreseen.ifSafe;
    const hurts = robot.health < position.robot.health;
    const shoves = samePoint(robot, position.robot);
    if (shoves || (hurts && steps.length > 0)) break;
    steps.push(foreseen);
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
