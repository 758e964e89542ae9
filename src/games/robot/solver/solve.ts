import type { Size } from '../../../core/grid.ts';
import { legalActions, ROBOT_HEALTH, type RobotAction, type RobotPosition, stepFrom } from '../rules.ts';
import { greedyAction } from './greedy.ts';
import { mirroredSpace, offsetSpace } from './state-space.ts';
import { toHits, ValueTable } from './value-table.ts';

export interface RobotSolution {
  /** Each legal action, with the kills still to be expected if it is followed by best play. */
  readonly values: Readonly<Partial<Record<RobotAction, number>>>;
  /** Null once the robot is out of health. */
  readonly best: RobotAction | null;
  /** False on a map of more than 900 cells, where the values are estimates. */
  readonly exact: boolean;
}

const MAX_EXACT_CELLS = 900;
/** Tables are kept while their states add up to no more than this: about 160 MB. */
const MAX_KEPT_STATES = 230_000;
/** The table holds 32-bit floats. Values closer than this share of themselves are a tie. */
const TIE = 1e-6;

const tables = new Map<string, ValueTable>();

function tableFor({ width, height }: Size): ValueTable {
  const map = { width, height };
  const key = `${width}x${height}`;
  const kept = tables.get(key);
  if (kept) return kept;
  const space = width * height <= MAX_EXACT_CELLS ? mirroredSpace(map) : offsetSpace(map);
  const states = [...tables.values()].reduce((sum, table) => sum + table.space.states, space.states);
  if (states > MAX_KEPT_STATES) tables.clear();
  const table = new ValueTable(space);
  tables.set(key, table);
  return table;
}

const rounded = (value: number) => Math.round(value * 1e6) / 1e6;

/** The first call on a map fills a table, which takes up to some seconds. Later calls only look values up. */
export function solveRobot(position: RobotPosition): RobotSolution {
  if (position.robot.health === 0) return { values: {}, best: null, exact: true };
  return lookUp(tableFor(position), position);
}

export function lookUp(table: ValueTable, position: RobotPosition): RobotSolution {
  const { robot, roach } = position;
  const hitsLeft = toHits(robot.health) - 1;
  const actionValue = (action: RobotAction) =>
    action === 'shoot'
      ? table.afterAction(robot, roach, hitsLeft, toHits(roach.health) - 1)
      : table.afterAction(stepFrom(robot, action), roach, hitsLeft, toHits(roach.health));

  // A tie goes to the action that a person would expect.
  let best = greedyAction(robot, roach);
  let most = actionValue(best);
  const values: Partial<Record<RobotAction, number>> = {};
  for (const action of legalActions(position)) {
    const value = actionValue(action);
    values[action] = rounded(value);
    if (value > most * (1 + TIE)) [best, most] = [action, value];
  }
  return { values, best, exact: table.space.exact };
}

/** The mean kills of best play from the start, on a map small enough to know it exactly. */
export function optimum({ width, height }: Size): number | undefined {
  if (width * height > MAX_EXACT_CELLS) return undefined;
  // The start is the moment after a kill that does not count.
  const farCorner = { x: width - 1, y: height - 1 };
  return rounded(
    tableFor({ width, height }).afterAction({ x: 0, y: 0 }, farCorner, toHits(ROBOT_HEALTH), 0) - 1,
  );
}
