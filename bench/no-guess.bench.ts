// No-guess boards beside Simon Tatham's Mines (Debian's sgt-puzzles), in one run.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { neighbours } from '../src/core/grid.ts';
import { generateBoard } from '../src/games/mines/generator/generate.ts';
import { GRADE_SIZES } from '../src/games/mines/grades.ts';
import type { Board } from '../src/games/mines/settings.ts';
import { cpuTime, median, PETAK, report } from './measure.ts';

const SIZES = [
  { width: 9, height: 9, mines: 10, count: 5000 },
  { width: 16, height: 16, mines: 40, count: 2000 },
  { width: 30, height: 16, mines: 99, count: 500 },
  { width: 30, height: 16, mines: 170, count: 100 },
  { width: 100, height: 100, mines: 2000, count: 30 },
];

const peer = [...(process.env.PATH ?? '').split(delimiter), '/usr/games']
  .map((folder) => join(folder, 'sgt-mines'))
  .find((path) => existsSync(path));

/** The CPU time of a whole command in milliseconds, start-up and output included. */
function commandTime(command: string, args: readonly string[]): number {
  // Node cannot read a child's CPU time, but a POSIX shell can.
  const script = '"$@" > /dev/null && times';
  const { stdout, status } = spawnSync('sh', ['-c', script, 'sh', command, ...args], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} failed`);
  const times = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].slice(2);
  return times.reduce(
    (sum, [, minutes, seconds]) => sum + 60_000 * Number(minutes) + 1000 * Number(seconds),
    0,
  );
}

/** The share of mines among a mine's neighbours, over the density. It is 1 for mines laid at random. */
function clumping(boards: readonly Board[], mines: number): number {
  const around = boards.flatMap((board) =>
    [...board.layout.keys()]
      .filter((cell) => board.layout[cell])
      .flatMap((cell) => neighbours(board, cell).map((other) => board.layout[other])),
  );
  const share = around.reduce((sum, mine) => sum + mine, 0) / around.length;
  return share / ((mines - 1) / (boards[0].layout.length - 1));
}

if (!peer) console.log('  sgt-mines was not found, so there is nothing to compare with.');
for (const { count, ...size } of SIZES) {
  const { width, height, mines } = size;
  const name = `${width}x${height}/${mines}`;
  const make = (seed: string) =>
    Array.from({ length: count }, (_, i) => generateBoard({ ...size, noGuess: true }, `${seed}-${i}`));
  const boards = make('warm');
  const ours = cpuTime(() => make('bench')) / count;
  const theirs = peer && commandTime(peer, ['--generate', `${count}`, `${width}x${height}n${mines}`]) / count;
  report(`${name}: a board, warm`, ours, 'ms', theirs ? Number((theirs / 3).toPrecision(2)) : undefined);
  if (theirs) {
    const flags = [
      '--no-guess',
      '--size',
      `${width}x${height}`,
      '--mines',
      `${mines}`,
      '--count',
      `${count}`,
    ];
    const whole = commandTime(process.execPath, [PETAK, 'generate', ...flags]) / count;
    report(`${name}: a board, petak generate --count ${count}`, whole, 'ms', Number(theirs.toPrecision(2)));
    report(`${name}: a board, sgt-mines --generate ${count}`, theirs, 'ms');
  }
  report(`${name}: clumping`, clumping(boards, mines), 'x');
}
for (const [grade, target] of [
  ['easy', 20],
  ['medium', 20],
  ['hard', 100],
  ['evil', 1000],
] as const) {
  const times = Array.from({ length: 101 }, (_, i) =>
    cpuTime(() => generateBoard({ ...GRADE_SIZES[grade], grade }, `bench-${i}`)),
  );
  report(`${grade}: a board, median`, median(times), 'ms', target);
  report(`${grade}: a board, slowest of 101`, Math.max(...times), 'ms');
}
report(
  '1000x1000/200000: one board',
  cpuTime(() => generateBoard({ width: 1000, height: 1000, mines: 200_000, noGuess: true }, 'bench')),
  'ms',
);
