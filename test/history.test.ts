import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mines } from '../src/games/mines/game.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord } from '../src/records/record.ts';
import { onBoard, playAll } from './matches.ts';
import { jsonLines, newFile, newFolder, petak } from './petak.ts';
import { start } from './screen.ts';

/** A game on a small board that took this many seconds. */
function played(action, seconds) {
  const match = Match.start(mines, onBoard('*../...').settings, { seed: `${seconds}` });
  playAll(match, ...action.split(', '));
  const { header, entries } = match.record;
  return formatRecord({
    header,
    entries: entries.map((entry, at) => ({ ...entry, ms: at && seconds * 1000 })),
  });
}
const WIN = 'open 2 0, open 0 1';

function withGames() {
  const env = { PETAK_HOME: newFolder() };
  const run = (args) => petak(args, { env });
  const games = [9, 7, 8, 6, 5].map((seconds) => played(WIN, seconds));
  run(['history', 'import', newFile('games.jsonl', [...games, played('open 2 0, open 0 0', 3)].join(''))]);
  const seconds = (flags = '') =>
    jsonLines(run(`history --json ${flags}`.trim()).stdout).map((game) => game.seconds);
  return { env, run, seconds };
}

test('import takes files and folders, names what it cannot read, and adds the rest', () => {
  const folder = newFolder();
  mkdirSync(join(folder, 'older'));
  copyFileSync('examples/replays/won.rawvf', join(folder, 'older', 'WON.RAWVF'));
  writeFileSync(join(folder, 'broken.avf'), 'no replay');
  writeFileSync(join(folder, 'notes.txt'), 'hello');
  const env = { PETAK_HOME: newFolder() };
  const result = petak(['history', 'import', folder, newFile('own.jsonl', played(WIN, 4)), '--json'], {
    env,
  });
  expect(result.status).toBe(2);
  expect(JSON.parse(result.stdout)).toMatchObject({
    added: 2,
    refused: [{ file: join(folder, 'broken.avf') }],
  });
  expect(petak('history', { env }).stdout).toMatch(/, imported +1 +1 \(100%\)/);
  petak('history --imported mine', { env });
  expect(petak('history', { env }).stdout).not.toMatch(/, imported +1 +1 \(100%\)/);
});

test('the history filters, sorts, and shows trends and bests by 3BV', () => {
  const { run, seconds } = withGames();
  expect(seconds('--sort time')).toEqual([5, 6, 7, 8, 9, 3]);
  expect(seconds('--result lost')).toEqual([3]);
  expect(seconds('--origin imported')).toEqual([]);
  expect(run('history --game robot').stdout).toContain('No game fits');
  expect(run('history --level 3x2/1').stdout).toMatch(
    /5\/6.*unassisted win\s+\d [▁-█]{5} \d.*by 3BV\s+2: +5\.00 s/s,
  );
});

test('delete takes all of its games or none, and undelete brings them back', () => {
  const { run, seconds } = withGames();
  const [first, second] = jsonLines(run('history --json --sort time').stdout).map(({ id }) => id);
  expect(run(`history delete ${first} nothing`).status).toBe(2);
  expect(run(`history delete ${first} ${second.slice(-6)}`).stdout).toContain('Deleted 2 games');
  expect(seconds('--sort time')).toEqual([7, 8, 9, 3]);
  expect(run('history undelete').stdout).toContain('Brought back 2 games');
  expect(seconds('--sort time')).toEqual([5, 6, 7, 8, 9, 3]);
});

test('the full screen sorts, deletes and undoes', async () => {
  const { env, seconds } = withGames();
  const pty = await start('', { env });
  await pty.press('h', '1/6');
  await pty.press('oo', 'Fastest win');
  await pty.press('x', 'Deleted 1 game');
  expect(seconds('--sort time')).toEqual([6, 7, 8, 9, 3]);
  await pty.press('u', '1/6');
  expect(seconds()).toHaveLength(6);
});

test('help and a slip lead to the commands of the history, which list no filter and take none', () => {
  expect(petak('import games.jsonl').stderr).toContain('Did you mean history import?');
  const { stdout } = petak('history export --help');
  expect(stdout).toContain('--lang');
  expect(stdout).not.toContain('--level');
  expect(petak('history export - --level expert')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('export and --level cannot go together'),
  });
  expect(petak('history export - --all').status).toBe(0);
});

test('undelete has nothing to bring back where the data folder cannot exist', () => {
  const env = { PETAK_HOME: join(newFile('plain', ''), 'petak') };
  expect(petak('history undelete --json', { env })).toEqual({
    status: 0,
    stdout: '{"restored":0}\n',
    stderr: '',
  });
});
