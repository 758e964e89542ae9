// From a key going into a pseudo-terminal to the first byte of its redraw coming out. Saving is included.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Pty } from '../test/pty.ts';
import { median, quantile, report } from './measure.ts';

const home = mkdtempSync(join(tmpdir(), 'petak-bench-'));

async function answer(pty: Pty, key: string): Promise<{ ms: number; bytes: number }> {
  const [sent, start] = [pty.output.length, performance.now()];
  const ms = await new Promise<number>((resolve) => {
    const listener = pty.process.onData(() => {
      listener.dispose();
      resolve(performance.now() - start);
    });
    pty.process.write(key);
  });
  await sleep(20);
  return { ms, bytes: Buffer.byteLength(pty.output.slice(sent)) };
}

/** `first` starts the game, and each of `keys` must change the screen. */
async function measure(
  label: string,
  args: string,
  first: string,
  keys: string,
  size = { columns: 80, rows: 24 },
) {
  const start = performance.now();
  const pty = new Pty([...args.split(' '), '--seed', 'bench'], {
    home,
    ...size,
    env: { COLORTERM: 'truecolor' },
  });
  await pty.until('q quit');
  report(`${label}: first screen`, performance.now() - start, 'ms');
  report(`${label}: first action`, (await answer(pty, first)).ms, 'ms');
  const answers = [];
  for (let i = 0; i < 200; i++) answers.push(await answer(pty, keys[i % keys.length]));
  const times = answers.map(({ ms }) => ms);
  report(`${label}: a key, median`, median(times), 'ms', 16);
  report(`${label}: a key, 95th percentile`, quantile(times, 0.95), 'ms', 16);
  report(`${label}: a key, median output`, median(answers.map(({ bytes }) => bytes)), 'B');
  await pty.quit();
}

try {
  await measure('expert', 'mines --level expert', ' ', 'WAfsfdfSD');
  await measure('1000x1000 in 200x50', 'mines 1000 200000', ' ', 'DfSf', { columns: 200, rows: 50 });
  await measure('robot', 'robot 10 10', 'w', 'du');
} finally {
  rmSync(home, { recursive: true });
}
