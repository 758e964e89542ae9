// Runs the tutorial's bots in the arena. It needs Python 3, so it is no part of `npm test`.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { node, root } from './project.js';

const python = ['python3', 'python', 'py'].find((name) =>
  spawnSync(name, ['--version'], { encoding: 'utf8' }).stdout?.startsWith('Python 3'),
);
if (!python) {
  console.error('Python 3 was not found. Install it to check the example bots.');
  process.exit(1);
}

const BOTS = [
  { game: ['mines', '--level', 'beginner'], command: `${python} examples/bots/bot.py` },
  { game: ['robot'], command: `"${process.execPath}" --import tsx examples/bots/bot.ts` },
];

node(['scripts/build.js']);

/** @param {string[]} args */
function arena(args) {
  const { status, stdout } = spawnSync(
    process.execPath,
    ['dist/cli/main.js', 'arena', ...args, '--games', '100', '--timeout', '60000', '--json'],
    {
      cwd: root,
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  assert.equal(status, 0);
  const report = JSON.parse(stdout);
  assert.deepEqual([report.games, report.faults], [100, []]);
  return report;
}

for (const { game, command } of BOTS) {
  const report = arena([...game, '--bot-command', command, '--versus', 'random']);
  assert.ok(report.difference.interval[0] > 0, `${command} should beat the random bot`);
  console.log(`${command}: ${report.winRate ?? report.meanKills} over ${report.games} games, no faults`);
}

// The smallest bot stands in the tutorial's own text.
const folder = mkdtempSync(join(tmpdir(), 'petak-bot-'));
const [, smallest] =
  /```python\n(.*?)```/s.exec(readFileSync(join(root, 'docs/bot-tutorial.md'), 'utf8')) ?? [];
writeFileSync(join(folder, 'bot.py'), smallest);
arena(['mines', '--level', 'beginner', '--bot-command', `${python} "${join(folder, 'bot.py')}"`]);
rmSync(folder, { recursive: true });
