import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines, newFile, newFolder, petak } from './petak.ts';
import { rawvf, WON } from './replay-files.ts';

const FIXTURE = new URL('fixtures/mines-pointer-v1.jsonl', import.meta.url);
const withPath = () => newFile('game.jsonl', readFileSync(FIXTURE));
const bare = () => newFile('bare.jsonl', readFileSync(FIXTURE, 'utf8').replace(/,"pointer":"[^"]*"/g, ''));

test('--move opens a review at a move, with the clicks wasted before it', () => {
  const { stdout } = petak(['review', withPath(), '--move', '3']);
  expect(stdout).toMatch(/Move 3 of 3.*1 click changed nothing since the move before, at \(1, 0\)/s);
  expect(petak(['review', withPath(), '--move', '4'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/--move.*1 to 3/),
  });
});

test('a review has the counters, and the pace against the best in the history', () => {
  const env = { PETAK_HOME: newFolder() };
  const last = WON.events.at(-1);
  const slower = rawvf({ ...WON, events: WON.events.with(-1, { ...last, ms: last.ms + 2000 }) });
  petak(['history', 'import', newFile('fast.rawvf', rawvf(WON))], { env });
  const file = newFile('slow.rawvf', slower);
  expect(petak(['review', file], { env }).stdout).toMatch(
    /100% +3.10 s +1.10 s +\+2.00 s.*2.00 s slower than the best game.*1.90 s lost before move 5.*RQP/s,
  );
  expect(jsonLines(petak(['review', file, '--json']).stdout)).toMatchObject([
    { effectiveClicks: 5, correctness: 1, stnb: null, estimatedSeconds: 3.1, flagsPlaced: 1 },
  ]);
});

test('an export over an earlier one keeps a path that only the file has, in the one game', () => {
  const [env, file] = [{ PETAK_HOME: newFolder() }, withPath()];
  petak(['history', 'import', bare()], { env });
  expect(petak(['history', 'export', file], { env }).stdout).toBe('Exported 1 game.\n');
  expect(readFileSync(file, 'utf8')).toBe(readFileSync(FIXTURE, 'utf8'));
  expect(petak(['history', 'import', file], { env }).stdout).toContain(
    'Added the pointer’s path to 1 of them.',
  );
});
