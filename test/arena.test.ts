import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { runArena } from '../src/arena/run.ts';
import { mines } from '../src/games/mines/game.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import { Match } from '../src/records/match.ts';
import { parseRecord } from '../src/records/record.ts';
import { fixturePath } from './fixture.ts';
import { environment, isAlive, jsonLines, MAIN, newFile, newFolder, petak } from './petak.ts';

const BOT = fixturePath('scripted-bot.js');
const PATIENCE = { timeout: 60_000, interval: 50 };

function scripted(mode) {
  const log = newFile('log', '');
  return {
    flags: ['--bot-command', `"${process.execPath}" "${BOT}" ${mode} "${log}"`],
    noted: (field) => jsonLines(readFileSync(log, 'utf8')).flatMap((entry) => entry[field] ?? []),
  };
}

function arena(flags, more = []) {
  const { status, stdout } = petak(['arena', ...flags.split(' '), ...more, '--json']);
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

const expectGone = (bot) => vi.waitFor(() => expect(bot.noted('pid').filter(isAlive)).toEqual([]), PATIENCE);

test('the result is the same with any number of workers, and from the library', async () => {
  const [one, three] = [1, 3].map((workers) =>
    arena(`mines --level beginner --bot greedy --versus random --games 150 --seed s --workers ${workers}`),
  );
  const library = await runArena(mines, LEVELS.beginner, {
    bot: 'greedy',
    versus: 'random',
    games: 150,
    seed: 's',
  });
  expect(one).toMatchObject(library);
  expect(three).toMatchObject(library);
  expect(one.cpuMsPerGame).toBeGreaterThan(0);
});

test('a person reads the result beside the optimum, and which bot is better', () => {
  const { stdout } = petak('arena robot 5 5 --bot random --versus best --games 20 --workers 1');
  expect(stdout).toMatch(/^random: mean kills \d\.\d+ \(95% interval [\d.]+ to [\d.]+\); [\d.]+ ms a game$/m);
  expect(stdout).toMatch(/^Difference: -\d.*best is better\.$/m);
  expect(stdout).toContain('Best possible: exactly 9.000 kills');
});

test('chosen games are saved as records, beside earlier ones and outside the history', () => {
  const [folder, home] = [join(newFolder(), 'losses'), newFolder()];
  const flags = 'arena mines 5 6 --bot greedy --games 20 --workers 1 --only losses --json --save'.split(' ');
  const [{ winRate }] = [1, 2].map(() =>
    JSON.parse(petak([...flags, folder], { env: { PETAK_HOME: home } }).stdout),
  );
  const outcomes = readdirSync(folder).map(
    (name) => Match.replay(parseRecord(readFileSync(join(folder, name), 'utf8'))).outcome,
  );
  expect(outcomes).toEqual(new Array(2 * Math.round(20 * (1 - winRate))).fill('lost'));
  expect(outcomes.length).toBeGreaterThan(0);
  expect(readdirSync(home)).toEqual([]);
});

test('one game can be watched', () => {
  const { stdout } = petak('arena mines --level beginner --no-guess --watch 7');
  expect(stdout).toMatch(/^Game 7, seed "arena\/7"[\s\S]*^Move 1: open \d \d[\s\S]*The bot wins\.\n$/m);
});

describe('an outside bot', () => {
  test('plays game after game in one process, and has time to exit', () => {
    const bot = scripted('good');
    expect(arena('robot 1 2 --games 3 --workers 1', bot.flags)).toMatchObject({ meanKills: 10, faults: [] });
    expect(bot.noted('last').map(({ status }) => status)).toEqual(['over', 'over', 'over']);
    expect([bot.noted('pid').length, bot.noted('finished')]).toEqual([1, [true]]);
  });

  test('learns the mines when a game has ended', () => {
    const bot = scripted('good');
    const { winRate } = arena(
      'mines --size 6x1 --mines 2 --first-click any --games 30 --workers 1',
      bot.flags,
    );
    const endings = bot.noted('last');
    expect(endings.filter(({ status }) => status === 'won').length / 30).toBe(winRate);
    expect(endings.map(({ mineCells }) => mineCells.length)).toEqual(new Array(30).fill(2));
  });

  test.each([
    ['crash', 'crash'],
    ['illegal', 'illegal'],
    ['flood', 'unreadable'],
    ['hang', 'timeout'],
  ])(
    'that goes wrong (%s) loses that game only, is started anew and leaves nothing behind',
    async (mode, kind) => {
      const bot = scripted(mode);
      const timeout = kind === 'timeout' ? 2000 : 60_000;
      const report = arena(`robot 1 2 --games 2 --workers 1 --timeout ${timeout}`, bot.flags);
      expect(report).toMatchObject({ games: 2, meanKills: 1, faultCounts: { [kind]: 2 } });
      expect(report.faults[1]).toMatchObject({
        kind,
        seed: 'arena/2',
        position: { game: 'robot', kills: 1 },
      });
      expect(bot.noted('pid').length).toBe(mode === 'hang' ? 4 : 2);
      await expectGone(bot);
    },
  );

  test('that will not exit is ended', async () => {
    const bot = scripted('linger');
    expect(arena('robot 1 2 --games 1', bot.flags).faults).toEqual([]);
    await expectGone(bot);
  });

  test('has its fault explained to a person, with the seed and the board', () => {
    const { stdout } = petak(['arena', 'robot', '1', '2', '--games', '1', ...scripted('crash').flags]);
    expect(stdout).toMatch(/^Crash: .*\nGame 1, seed "arena\/1": The bot exited \(3\).*\n0 \| 7 8\n/);
  });
});

describe.skipIf(process.platform === 'win32')('a signal', () => {
  async function interrupt(flags, signal, isUnderWay) {
    const child = spawn(process.execPath, [MAIN, 'arena', ...flags, '--json'], { env: environment() });
    const output = child.stdout.toArray();
    await vi.waitFor(() => expect(isUnderWay()).toBe(true), PATIENCE);
    child.kill(signal);
    const [status] = await once(child, 'exit');
    return { status, stdout: (await output).join('') };
  }

  test('Ctrl-C prints the result so far', async () => {
    const folder = newFolder();
    const flags = [...'robot --bot greedy --games 100000000 --workers 1 --save'.split(' '), folder];
    const { status, stdout } = await interrupt(flags, 'SIGINT', () => readdirSync(folder).length > 0);
    expect(status).toBe(130);
    expect(JSON.parse(stdout).games).toBe(readdirSync(folder).length);
  });

  test.each(['SIGINT', 'SIGTERM'])('%s ends the bots too', async (signal) => {
    const bot = scripted('hang');
    const flags = ['robot', '1', '2', '--workers', '1', '--timeout', '60000', ...bot.flags];
    await interrupt(flags, signal, () => bot.noted('waiting').length > 0);
    await expectGone(bot);
  });
});

test.each([
  ['robot --bot best --bot-command x', /cannot go together/],
  ['robot --only faults', /Add --save/],
  ['robot --bot-command no-such-petak-bot', /could not be started/],
])('petak arena %s is refused', (flags, message) => {
  const { status, stdout, stderr } = petak(`arena ${flags}`);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});
