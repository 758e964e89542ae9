import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { formatRecord, withId } from '../src/records/record.ts';
import { onBoard, playAll } from './matches.ts';
import { environment, jsonLines, MAIN, newFile, newFolder, petak } from './petak.ts';
import { Pty } from './pty.ts';

/** Only a guard against hangs. */
const PATIENCE = { timeout: 30_000, interval: 10 };
/** A search that goes on for a long time in one step, and finds nothing. */
const HOPELESS = '--no-guess --size 1000x1000 --mines 500000 --seed a';
const POSITION = '{"game":"mines","width":4,"height":2,"mines":2,"rows":["01??","01??"]}\n';

const match = onBoard('..*..*.');
playAll(match, 'open 0 0', 'open 2 0');
const game = (number) => formatRecord(withId(match.record, `game-${number}`));
const games = (count) => Array.from({ length: count }, (_, number) => game(number)).join('');

/** Starts the command with pipes. Its input stays open, so a command that reads it never ends by itself. */
function start(args, { input = '', home = newFolder() } = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { env: environment({ PETAK_HOME: home }) });
  onTestFinished(() => void child.kill('SIGKILL'));
  const run = { child, stdout: '', stderr: '', interruptWhen };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (data) => {
      run[name] += data;
    });
  child.stdin.write(input);
  async function interruptWhen(isUnderWay) {
    await vi.waitFor(() => expect(isUnderWay()).toBe(true), PATIENCE);
    child.kill('SIGINT');
    child.on('exit', () => child.stdout.resume());
    expect((await once(child, 'close'))[0]).toBe(130);
  }
  return run;
}

function inTerminal(args, env = {}) {
  const terminal = new Pty(args, { home: newFolder(), env });
  onTestFinished(() => terminal.process.kill('SIGKILL'));
  return terminal;
}

describe.skipIf(process.platform === 'win32')('Ctrl-C', () => {
  test('ends an import, which counts what it stored and can be taken up again', async () => {
    const home = newFolder();
    const folder = join(home, 'games');
    const run = start(['history', 'import', '-'], { input: games(200), home });
    await run.interruptWhen(() => existsSync(folder) && readdirSync(folder).length > 2);
    const stored = readdirSync(folder).length;
    expect(run.stdout).toMatch(new RegExp(`^Added ${stored} games. The import was cancelled`));
    const again = petak('history import - --json', { input: games(200), env: { PETAK_HOME: home } });
    expect(JSON.parse(again.stdout)).toMatchObject({ added: 200 - stored, known: stored, refused: [] });
  });

  test('ends an export, and leaves the old file whole and nothing beside it', async () => {
    const old = game(1).repeat(150_000);
    const file = newFile('backup.jsonl', old);
    const run = start(['history', 'export', file]);
    await run.interruptWhen(() => readdirSync(dirname(file)).length > 1);
    expect([run.stdout, run.stderr]).toEqual(['', `Interrupted. Nothing was written to ${file}.\n`]);
    expect(readdirSync(dirname(file))).toEqual(['backup.jsonl']);
    expect(readFileSync(file, 'utf8') === old).toBe(true);
  });

  test.each([
    ['generate', () => ['--no-guess', '--count', '1000000000'], 'of 1000000000 boards?'],
    ['review', () => Array(500).fill(newFile('many.jsonl', games(1000))), 'reviews?'],
    ['solve', () => ['-'], 'positions?'],
  ])('ends %s after a whole result, and says how many it gave', async (command, args, things) => {
    const run = start([command, ...args(), '--json'], { input: POSITION.repeat(3) });
    await run.interruptWhen(() => run.stdout !== '');
    const count = jsonLines(run.stdout).length;
    expect(run.stderr).toMatch(new RegExp(`^Interrupted after ${count} ${things}\\.\\n$`));
  });

  test('does not wait for a reader that has stalled, and says so', async () => {
    const run = start('generate --size 1000x1000 --mines 200000 --count 1000000 --json'.split(' '));
    run.child.stdout.pause();
    await run.interruptWhen(() => run.child.stdout.readableLength > 0);
    expect(run.stderr).toContain('did not take all of it');
  });

  test.each([
    [`generate ${HOPELESS}`, /^Making boards…/, /^Interrupted after 0 of 1 board\.$/],
    [`generate ${HOPELESS} --lang id`, /^Membuat papan…/, /^Dihentikan setelah 0 dari 1 papan\.$/],
    [`arena mines ${HOPELESS}`, /^Looking for a board/, /^$/],
    [`mines ${HOPELESS} --plain`, /^Looking for a board/, /^Looking for a board/],
    [
      'arena robot --bot greedy --games 100000000 --workers 1',
      /\] \d+\/100000000 games/,
      /^Interrupted before/,
    ],
  ])('in a terminal, petak %s shows progress until then', async (args, progress, left) => {
    const terminal = inTerminal(args.split(' '));
    await terminal.until(progress);
    terminal.process.write('\x03');
    expect(await terminal.exited).toBe(130);
    expect(terminal.text.trim()).toMatch(left);
  });

  test('in a terminal, the bar of a review stays below its rows and is gone afterwards', async () => {
    const terminal = inTerminal(['review', ...Array(500).fill(newFile('many.jsonl', games(1000)))]);
    await vi.waitFor(
      () => expect(terminal.output).toMatch(/Reviewing… \[.*\] [1-9]\d*\/\d+[^\n]*\n/),
      PATIENCE,
    );
    terminal.process.write('\x03');
    expect(await terminal.exited).toBe(130);
    const { active } = terminal.terminal.buffer;
    const lines = Array.from({ length: active.length }, (_, y) => active.getLine(y).translateToString(true));
    expect(lines.join('\n')).not.toContain('Reviewing');
    expect(terminal.text).toMatch(/Interrupted after \d+ reviews?\./);
  });
});
