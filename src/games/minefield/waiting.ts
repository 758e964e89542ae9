import { neighbours, type Point, pointAt } from '../../core/grid.ts';
import { isCovered } from '../mines/position.ts';
import { forecastWait } from './preview.ts';
import { cellsInReach, inBlast, type MinefieldPosition, reaches } from './rules.ts';

/** More turns than a cockroach needs to cross a field. */
const MOST_WAITS = 30;

/**
 * The waits that lead to the next decision, at least one. They end once a cockroach is in range, or beside a cell in
 * range that may be a known mine, and before any wait that would cost health.
 */
export function waitsUntilDecision(start: MinefieldPosition): string[] {
  const isOpen = (cell: number) => !isCovered(start, pointAt(start, cell));
  const mayBeKnown = ({ x, y }: Point) =>
    start.rows[y][x] === 'F' || neighbours(start, y * start.width + x).some(isOpen);
  const mines = cellsInReach(start).filter((at) => isCovered(start, at) && mayBeKnown(at));
  const isTarget = (roach: Point) => reaches(start, roach) || mines.some((mine) => inBlast(mine, roach));

  let waits = 1;
  for (let now = forecastWait(start); waits < MOST_WAITS && !now.roaches.some(isTarget); waits++) {
    const { robot, roaches, expedition } = now;
    now = forecastWait({ ...start, robot, roaches, expedition });
    const nothingComes = now.steps.length === 0 && !expedition?.nests.length;
    if (nothingComes || now.robot.health < robot.health) break;
  }
  return new Array<string>(waits).fill('wait');
}
