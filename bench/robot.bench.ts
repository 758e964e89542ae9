// The robot solver. Each table is filled in a new process, as it is for a player's first hint.
import { execFileSync } from 'node:child_process';
import { cellAt } from '../src/core/grid.ts';
import { Random } from '../src/core/random.ts';
import type { RobotPosition } from '../src/games/robot/rules.ts';
import { lookUp, solveRobot } from '../src/games/robot/solver/solve.ts';
import { offsetSpace } from '../src/games/robot/solver/state-space.ts';
import { ValueTable } from '../src/games/robot/solver/value-table.ts';
import { cpuTime, median, report } from './measure.ts';

const SOLVER = new URL('../dist/games/robot/solver/solve.js', import.meta.url);

function firstSolve(width: number, height: number): { ms: number; megabytes: number } {
  const position = { width, height, robot: { x: 0, y: 0, health: 200 }, roach: { x: 0, y: 5, health: 20 } };
  const script = `
    const { solveRobot } = await import(${JSON.stringify(SOLVER)});
    const before = process.cpuUsage();
    solveRobot(${JSON.stringify(position)});
    const { user, system } = process.cpuUsage(before);
    console.log(JSON.stringify({ ms: (user + system) / 1000, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  return JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }),
  );
}

for (const [width, height, limit] of [
  [10, 10, 100],
  [30, 30, 5000],
  [1, 900, 5000],
  [1000, 1000, undefined],
] as const) {
  const runs = Array.from({ length: 3 }, () => firstSolve(width, height));
  report(`${width}x${height}: first solve`, median(runs.map(({ ms }) => ms)), 'ms', limit);
  report(
    `${width}x${height}: peak memory of the process`,
    median(runs.map(({ megabytes }) => megabytes)),
    'MB',
    400,
  );
}

const map = { width: 30, height: 30 };
const random = new Random('bench');
const positions = Array.from({ length: 20_000 }, (): RobotPosition => {
  const first = random.below(900);
  const [[x, y], [roachX, roachY]] = [first, (first + 1 + random.below(899)) % 900].map((cell) =>
    cellAt(map, cell),
  );
  const robot = { x, y, health: 5 + 5 * random.below(40) };
  return { game: 'robot', ...map, robot, roach: { x: roachX, y: roachY, health: 5 + 5 * random.below(4) } };
});
const exact = positions.map(solveRobot);
report('30x30: a later solve', (cpuTime(() => positions.map(solveRobot)) * 1000) / positions.length, 'µs');

const table = new ValueTable(offsetSpace(map));
let lost = 0;
let error = 0;
for (const [i, position] of positions.entries()) {
  const most = Math.max(...Object.values(exact[i].values));
  const { best, values } = lookUp(table, position);
  if (best === null) continue;
  lost += most - (exact[i].values[best] ?? 0);
  error += Math.abs(most - (values[best] ?? 0));
}
report('30x30, by the estimate: kills lost a move', lost / positions.length, '');
report("30x30, by the estimate: mean error of the best move's value", error / positions.length, '');
