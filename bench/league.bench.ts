// A class's league: thirty Python bots, on 200 beginner games each. It needs bash and Python 3.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { PETAK, report } from './measure.ts';

const BOTS = 30;
const TUTORIAL_BOT = readFileSync(new URL('../examples/bots/bot.py', import.meta.url), 'utf8');

const sum = (texts: string[]) => texts.reduce((total, text) => total + Number(text.replace(',', '.')), 0);

function measure(label: string, source: string): void {
  const folder = mkdtempSync(join(tmpdir(), 'petak-bench-'));
  const [bots, times] = ['bots', 'times'].map((name) => join(folder, name));
  const file = `os.path.join(${JSON.stringify(times)}, str(os.getpid()))`;
  const noteCpu = `import os, time\nopen(${file}, "w").write(str(time.process_time()))\n`;
  for (const path of [bots, times]) mkdirSync(path);
  for (let bot = 1; bot <= BOTS; bot++) writeFileSync(join(bots, `student ${bot}.py`), source + noteCpu);

  const command = [process.execPath, PETAK, 'league', 'mines', bots, '--level', 'beginner', '--games', '200'];
  const script = 'TIMEFORMAT="%R %U %S"; time "$@" > /dev/null';
  const { status, stderr } = spawnSync('bash', ['-c', script, 'bash', ...command], { encoding: 'utf8' });
  if (status !== 0) throw new Error(stderr);
  const [wall, ...cpu] = stderr.trim().split(' ');
  const botCpu = sum(readdirSync(times).map((name) => readFileSync(join(times, name), 'utf8')));
  rmSync(folder, { recursive: true });

  report(`${label}: their own CPU time`, botCpu, 's');
  report('  All CPU time over that', sum(cpu) / botCpu, '×');
  report(
    '  Wall clock over that, spread over the cores',
    (sum([wall]) * availableParallelism()) / botCpu,
    '×',
    1.2,
  );
}

measure("The tutorial's bots", TUTORIAL_BOT);
measure(
  'Bots that think 8 times as long',
  TUTORIAL_BOT.replace('print(choose(position)', 'print([choose(position) for _ in range(8)][0]'),
);
