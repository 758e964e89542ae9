// `petak solve` as a whole command: its peak memory on the hardest positions, and its speed on the smallest.
import { spawnSync } from 'node:child_process';
import { scatteredPosition } from '../test/mines-positions.ts';
import { PETAK, report } from './measure.ts';

const TINY_POSITIONS = 20_000;
const REPORT_USAGE = `data:text/javascript,
  import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

function solve(positions: readonly object[], ...flags: string[]): { seconds: number; megabytes: number } {
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT_USAGE, PETAK, 'solve', '-', ...flags],
    {
      input: positions.map((position) => `${JSON.stringify(position)}\n`).join(''),
      maxBuffer: 1 << 28,
    },
  );
  if (status !== 0) throw new Error(String(stderr));
  const usage: NodeJS.ResourceUsage = JSON.parse(String(stderr));
  return { seconds: (usage.userCPUTime + usage.systemCPUTime) / 1e6, megabytes: usage.maxRSS / 1024 };
}

for (const [label, mines, share] of [
  ['sparse', 160_000, 0.02],
  ['knotted', 250_000, 0.3],
  ['tangled', 300_000, 0.4],
] as const) {
  const { position } = scatteredPosition({ width: 1000, height: 1000, mines }, share, label);
  for (const flags of [[], ['--json']]) {
    const { seconds, megabytes } = solve([position], ...flags);
    const name = [`1000×1000 with ${label} clues`, ...flags].join(', ');
    report(`${name}: CPU`, seconds, 's');
    report(`${name}: peak memory`, megabytes, 'MB', 300);
  }
}

const tiny = Array.from(
  { length: TINY_POSITIONS },
  (_, seed) => scatteredPosition({ width: 5, height: 5, mines: 4 }, 0.8, `${seed}`).position,
);
report(`${TINY_POSITIONS} positions of 5×5, --json: CPU`, solve(tiny, '--json').seconds, 's');
