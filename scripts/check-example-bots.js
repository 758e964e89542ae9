// Runs the tutorial's bots in the arena. It needs Python 3, so it is no part of `npm test`.
import { spawnSync } from 'node:child_process';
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
for (const { game, command } of BOTS) {
  const flags = [
    '--bot-command',
    command,
    '--versus',
    'random',
    '--games',
    '100',
    '--timeout',
    '60000',
    '--json',
  ];
  const { status, stdout } = spawnSync(process.execPath, ['dist/cli/main.js', 'arena', ...game, ...flags], {
    cwd: root,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const report = status === 0 ? JSON.parse(stdout) : undefined;
  if (report?.games !== 100 || report.faults.length > 0 || report.difference.interval[0] <= 0) {
    console.error(`${command} should play 100 games without a fault, and beat the random bot.\n${stdout}`);
    process.exit(1);
  }
  console.log(`${command}: ${report.winRate ?? report.meanKills} over ${report.games} games, no faults`);
}
