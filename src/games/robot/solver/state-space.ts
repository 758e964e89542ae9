import { cellAt, contains, type Point, pointAt, type Size, samePoint } from '../../../core/grid.ts';
import { COST, RANGE, ROBOT_HEALTH } from '../rules.ts';

/** Maps each placement of the robot and the cockroach to a state number. Equivalent placements share a state. */
export interface StateSpace {
  readonly exact: boolean;
  readonly states: number;
  /** States come in consecutive groups of this size. A new cockroach changes the state only within its group. */
  readonly groupSize: number;
  /** A placement for a state. The robot may be off the map, if the space ignores walls. */
  decode(state: number): readonly [robot: Point, roach: Point];
  /** -1 if the placement is impossible. */
  encode(robot: Point, roach: Point): number;
  /** The chance that a new cockroach leads to this state, from any state of its group. */
  spawnChance(state: number): number;
}

/** Every pair of cells, with the robot mirrored into the first quarter of the map. */
export function mirroredSpace(map: Size): StateSpace {
  const { width, height } = map;
  const cells = width * height;
  const quarter = { width: Math.ceil(width / 2), height: Math.ceil(height / 2) };
  return {
    exact: true,
    states: quarter.width * quarter.height * cells,
    groupSize: cells,
    decode: (state) => [pointAt(quarter, Math.floor(state / cells)), pointAt(map, state % cells)],
    encode(robot, roach) {
      if (!contains(map, robot.x, robot.y) || !contains(map, roach.x, roach.y) || samePoint(robot, roach))
        return -1;
      const column = (x: number) => (robot.x < quarter.width ? x : width - 1 - x);
      const row = (y: number) => (robot.y < quarter.height ? y : height - 1 - y);
      return (
        (row(robot.y) * quarter.width + column(robot.x)) * cells + row(roach.y) * width + column(roach.x)
      );
    },
    spawnChance: () => 1 / (cells - 1),
  };
}

/** From this far apart the two never come in range, even if each step of both closes in. */
const OUT_OF_REACH = 2 * (ROBOT_HEALTH / COST) + RANGE + 1;

/** Keeps only the distance between the two along each axis. It ignores walls, so its values are estimates. */
export function offsetSpace({ width, height }: Size): StateSpace {
  const offsets = { width: Math.min(width, OUT_OF_REACH + 1), height: Math.min(height, OUT_OF_REACH + 1) };
  const states = offsets.width * offsets.height;
  const cells = width * height;
  const pairsApart = (side: number, gap: number) => (gap === 0 ? side : 2 * (side - gap));
  return {
    exact: false,
    states,
    groupSize: states,
    decode: (state) => [{ x: 0, y: 0 }, pointAt(offsets, state)],
    encode(robot, roach) {
      const dx = Math.abs(robot.x - roach.x);
      const dy = Math.abs(robot.y - roach.y);
      if (dx >= width || dy >= height || dx + dy === 0) return -1;
      return Math.min(dy, OUT_OF_REACH) * offsets.width + Math.min(dx, OUT_OF_REACH);
    },
    // As if the robot stood on a random cell.
    spawnChance(state) {
      const [dx, dy] = cellAt(offsets, state);
      return (pairsApart(width, dx) * pairsApart(height, dy)) / (cells * (cells - 1));
    },
  };
}
