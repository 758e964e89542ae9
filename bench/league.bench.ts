// A class's league: thirty copies of the example Python bot, on 200 beginner games each. It needs bash and Python 3.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { PETAK, report } from './measure.ts';

const BOTS = 30;
const folder = mkdtempSync(join(tmpdir(), 'petak-bench-'));
const [bots, times] = ['bots', 'times'].map((name) => join(folder, name));
const source = `${readFileSync(new URL('../examples/bots/bot.py', import.meta.url), 'utf8')}
import os, time
open(os.path.join(${JSON.stringify(times)}, str(os.getpid())), "w").write(str(time.process_time()))
`;
for (const path of [bots, times]) mkdirSync(path);
for (let bot = 1; bot <= BOTS; bot++) writeFileSync(join(bots, `student ${bot}.py`), source);

const command = [process.execPath, PETAK, 'league', 'mines', bots, '--level', 'beginner', '--games', '200'];
const script = 'TIMEFORMAT="%R %U %S"; time "$@" > /dev/null';
const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', ...command], { encoding: 'utf8' });
if (status !== 0) throw new Error(stderr);
const [wall, user, system] = stderr.replaceAll(',', '.').split(' ').map(Number);
const botCpu = readdirSync(times).reduce(
  (sum, name) => sum + Number(readFileSync(join(times, name), 'utf8')),
  0,
);
rmSync(folder, { recursive: true });

report(`${BOTS} bots, 200 beginner games: wall clock`, wall, 's');
report("The bots' own CPU time", botCpu, 's');
report("All CPU time over the bots' own", (user + system) / botCpu, '×');
report(
  "Wall clock over the bots' own, spread over the cores",
  (wall * availableParallelism()) / botCpu,
  '×',
  1.2,
);
