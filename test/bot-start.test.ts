import { expect, test } from 'vitest';
import { ArenaRun } from '../src/arena/arena-run.ts';
import { playInParallel } from '../src/arena/parallel.ts';
import { newFile, petak } from './petak.ts';

const script = (code) => `"${process.execPath}" "${newFile('bot.cjs', code)}"`;
const onLine = (code) => `require('readline').createInterface({ input: process.stdin }).on('line', ${code});`;
const arena = (flags, ...more) => petak(['arena', 'robot', '1', '2', ...flags.split(' '), ...more]);
const count = (text, part) => text.split(part).length - 1;

test.each([
  ['--workers 1 --bot-command', 'this is no program', 'SyntaxError'],
  ['--workers 4 --json --bot-command', "require('./no-file')", 'Cannot find module'],
  ['--workers 2 --bot random --versus-command', "console.error('exits with 0')", 'exits with 0'],
  ['--watch 3 --bot-command', 'this is no program', 'SyntaxError'],
])('a bot that cannot start ends the run, with its error once (%s)', (flags, code, error) => {
  const { status, stdout, stderr } = arena(flags, script(code));
  expect([status, count(stderr, 'could not be started'), count(stderr, error)]).toEqual([2, 1, 1]);
  expect(stdout).not.toMatch(/mean ?kills/i);
});

test('the problem holds both ends of a long error, as plain text', async () => {
  const command = script(`process.stderr.write('\\x1b[31mfirst\\r\\n' + 'more\\n'.repeat(5000) + 'last\\n')`);
  const run = await ArenaRun.open({ game: 'robot', settings: { width: 2, height: 1 }, seed: 's' });
  const bots = [{ command, timeoutMs: 60_000 }];
  const { signal } = new AbortController();
  await expect(
    playInParallel(run, { bots, games: 9, workers: 2, signal, onGame() {} }),
  ).rejects.toMatchObject({
    problem: {
      code: 'bot-not-started',
      errorOutput: expect.stringMatching(/^first\n(more\n){19}…\n(more\n){19}last$/),
    },
  });
});

test('a bot that starts, and crashes on its first position, has a fault in each game', () => {
  const command = script(onLine("() => { console.error('oops'); process.exit(1); }"));
  const { stdout, stderr } = arena('--games 3 --workers 2 --json --bot-command', command);
  expect([JSON.parse(stdout).faultCounts, stderr]).toEqual([{ crash: 3 }, 'oops\n'.repeat(3)]);
});

test("a bot's standard error arrives whole, from before its first answer to its exit", () => {
  const command = script(`
    console.error('\\x1b[1m' + 'é'.repeat(1e6));
    ${onLine(`(line) => line.includes('"playing"') && console.log('stop')`)}
    // Node drops what it writes to a full pipe in an exit handler.
    process.once('beforeExit', () => console.error('bye'));`);
  const { status, stderr } = arena('--games 2 --workers 1 --bot-command', command);
  expect([status, stderr === `\x1b[1m${'é'.repeat(1e6)}\nbye\n`]).toEqual([0, true]);
});

test('a repeated bot flag is warned of, and the last is used', () => {
  const command = script(onLine(`(line) => line.includes('"playing"') && console.log('stop')`));
  const flags = '--games 1 --json --versus best --versus random --bot-command dropped --bot-command';
  const { stdout, stderr } = arena(flags, command);
  expect(JSON.parse(stdout)).toMatchObject({ bot: command, versus: { bot: 'random' } });
  expect(stderr).toMatch(/^--versus was given more than once.*\n--bot-command was given more than once.*\n$/);
});
