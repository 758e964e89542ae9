import { contains, type Point, type Size, squaredDistance } from '../../../core/grid.ts';
import {
  cellsInRange,
  DIRECTIONS,
  type Fighter,
  RANGE,
  ROACH_HEALTH,
  ROBOT_HEALTH,
  STEPS,
  stepFrom,
} from '../../../games/robot/rules.ts';
import type { Brush } from '../../board/brush.ts';

/** Tints the cells that the robot can reach, and draws the edge of them. */
export function paintRange(brush: Brush, map: Size, robot: Point, tint: number, range = RANGE): void {
  const reaches = (cell: Point) =>
    contains(map, cell.x, cell.y) && squaredDistance(robot, cell) <= range ** 2;
  for (const { x, y } of cellsInRange(map, robot, range)) {
    if (tint > 0) brush.tint({ x, y }, 'tile', tint);
    for (const side of DIRECTIONS.filter((way) => !reaches(stepFrom({ x, y }, way)))) {
      const { x: dx, y: dy } = STEPS[side];
      const ends = [-1, 1].map((end) => ({ x: x + (dx + end * dy) / 2, y: y + (dy + end * dx) / 2 }));
      brush.line(ends, tint > 0 ? 'accent' : 'gold', tint > 0 ? 0.05 : 0.075);
    }
  }
}

/** `at` differs from the fighter's cell while it is on its way there. */
export function paintRobot(
  brush: Brush,
  { health }: Fighter,
  at: Point,
  scale = 0.9,
  full = ROBOT_HEALTH,
): void {
  brush.sprite('robot', at.x, at.y + 0.05, scale, health > 0 ? 1 : 0.55);
  if (health > 0) brush.bar(at, health / full, health > full / 4 ? 'safe' : 'fire');
  else brush.sprite('cross', at.x, at.y, 0.7);
}

export function paintRoach(brush: Brush, { health }: Fighter, at: Point, scale = 0.9): void {
  brush.sprite('roach', at.x, at.y + 0.04, scale);
  if (scale > 0) brush.bar(at, health / ROACH_HEALTH, 'fire');
}
