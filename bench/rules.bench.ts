import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../src/core/random.ts';
import { mines } from '../src/games/mines/game.ts';
import { layMines } from '../src/games/mines/layout.ts';
import { Match } from '../src/records/match.ts';
import { median, PETAK, report, time } from './measure.ts';

const home = mkdtempSync(join(tmpdir(), 'petak-bench-'));

/** Starts Node, and gives the time until its output matches, with that output. */
async function untilOutput(args: string[], pattern: RegExp): Promise<{ ms: number; output: string }> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { env: { ...process.env, PETAK_HOME: home } });
  const exit = once(child, 'exit');
  let output = '';
  for await (const chunk of child.stdout) {
    output += chunk;
    if (pattern.test(output)) break;
  }
  const ms = performance.now() - start;
  child.stdin.end();
  await exit;
  return { ms, output };
}

const [bare, prompt, floods, memory]: number[][] = [[], [], [], []];
const library = (path: string) => JSON.stringify(new URL(`../dist/${path}`, import.meta.url));
// In a new process each time, as a player meets it: nothing is compiled yet.
const flood = `
  const { Match } = await import(${library('records/match.js')});
  const { mines } = await import(${library('games/mines/game.js')});
  const start = performance.now();
  const match = Match.start(mines, { width: 1000, height: 1000, mines: 1000 });
  match.play('open 500 500');
  match.position();
  console.log(performance.now() - start, process.resourceUsage().maxRSS / 1024);`;
for (let run = 0; run < 11; run++) {
  bare.push((await untilOutput(['-e', 'console.log("> ")'], /> /)).ms);
  prompt.push((await untilOutput([PETAK, 'mines', '9', '10'], /> $/)).ms);
  const [ms, megabytes] = (await untilOutput(['--input-type=module', '-e', flood], /\n/)).output.split(' ');
  floods.push(Number(ms));
  memory.push(Number(megabytes));
}
rmSync(home, { recursive: true });
report('first prompt, beyond bare Node', median(prompt) - median(bare), 'ms', 150);
report('lay and flood 1000x1000, cold', median(floods), 'ms', 150);
report('its peak memory', median(memory), 'MB', 200);

for (const count of [10_000, 200_000, 500_000, 990_000, 999_999]) {
  const runs = Array.from({ length: 9 }, (_, run) =>
    time(() => layMines(1e6, count, [0], new Random(`${run}`))),
  );
  report(`lay ${count} mines on 1000x1000`, median(runs), 'ms');
}

for (const side of [100, 1000]) {
  const match = Match.start(
    mines,
    { width: side, height: side, mines: (side * side) / 4 },
    { seed: 'bench' },
  );
  match.play('open 0 0');
  const ms = time(() => {
    for (let i = 0; i < 20_000; i++) {
      match.play(`open ${10 + (i % 89)} ${10 + (i % 83)}`);
      match.position();
      match.play('undo');
    }
  });
  report(`open, position and undo on ${side}x${side}`, ms / 20, 'µs');
}
