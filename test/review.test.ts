import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { environment, jsonLines, MAIN, newFile, newFolder, petak } from './petak.ts';
import { avf, evf, evfs, rawvf, replayGame, WON } from './replay-files.ts';
import { hasShared, readShared, sharedPath } from './shared.ts';

/** Lost to a guess at (5, 0), while (4, 0) was safe. */
const CARELESS = replayGame('..*..*.', 'lr 0 0, rc 2 0, rr 2 0, lc 3 0, lr 3 0, lc 5 0, lr 5 0');
const careless = () => newFile('careless.AVF', avf(CARELESS));

function folderOfReplays() {
  const folder = newFolder();
  mkdirSync(join(folder, 'c'));
  const files = {
    'd.rawvf': rawvf(CARELESS),
    'b.avf': avf(WON).subarray(0, 90),
    'a.evfs': evfs([evf(WON), evf(CARELESS)]),
    'c/board.txt': 'S.*\n...\n',
    'photo.png': 'not a game',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

test('prints the verdict, the statistics and the key moments with their reasons', () => {
  const { status, stdout } = petak(['review', careless()]);
  expect(status).toBe(0);
  expect(stdout).toContain(
    'The loss was avoidable: (5, 0) was a guess, while (4, 0) was certain to be safe.',
  );
  expect(stdout).toMatch(/3BV\/s[\s\S]*ZiNi[\s\S]*Key moments[\s\S]*Needless guess[\s\S]*The 1 at \(3, 0\)/);
  expect(petak(['review', careless(), '--lang', 'id']).stdout).toContain('Kekalahan ini bisa dihindari');
});

test('JSON lists the graded moves apart from the flags, the same in every language', () => {
  const file = careless();
  const { stdout } = petak(['review', file, '--json']);
  expect(jsonLines(stdout)).toMatchObject([
    {
      file,
      outcome: 'lost',
      avoidable: true,
      moves: [
        { action: 'open 0 0', grade: 'safe' },
        { action: 'open 3 0', grade: 'best-guess' },
        { action: 'open 5 0', grade: 'needless-guess', better: 'open 4 0' },
      ],
      flags: [{ action: 'flag 2 0', grade: 'flag' }],
    },
  ]);
  expect(petak(['review', file, '--json', '--lang', 'id']).stdout).toBe(stdout);
});

test('a folder gives a row each in order, and a bad file does not stop the rest', () => {
  const cwd = folderOfReplays();
  const { status, stdout, stderr } = petak('review .', { cwd });
  expect(status).toBe(2);
  expect(stdout).toMatch(
    /^a.evfs #1 +Won.*\na.evfs #2 +Lost.*\nb.avf +Not read\nc.board.txt +Board.*\nd.rawvf +Lost/,
  );
  expect(stdout).toMatch(/Most frequent mistakes\n.*single number.*2 times in 2 games/);
  expect(stderr).toMatch(/Skipped 1 file.*\nb.avf: The AVF data is cut short/);

  const rows = jsonLines(petak('review d.rawvf missing.avf b.avf c --json', { cwd }).stdout);
  expect(rows.map(({ error, bbbv }) => error?.slice(0, 19) ?? bbbv)).toEqual([
    4,
    'There is no such fi',
    'The AVF data is cut',
    2,
  ]);
});

test('steps through a game, forward, back and to key moments', () => {
  const { status, stdout } = petak(['review', careless(), '--step'], { input: '\np\nk\nk\nk\n9\n2\n4\n\n' });
  expect(status).toBe(0);
  expect([...stdout.matchAll(/Move (\d) of 4/g)].map(([, move]) => move).join('')).toBe('1213424');
  expect(stdout).toMatch(/no later key moment[\s\S]*from 1 to 4[\s\S]*X[^\n]*\n[\s\S]*The end of the game/);
});

test('with no file it reviews the last game, and an id from the history names another', () => {
  const env = { PETAK_HOME: newFolder() };
  expect(petak('review', { env })).toMatchObject({ status: 2, stderr: expect.stringContaining('no game') });
  petak('robot 3 3 --seed a', { env, input: 'shoot\nstop\n' });
  petak('mines 9 10 --seed a', { env, input: '4 4\n' });
  expect(jsonLines(petak('review --json', { env }).stdout)).toMatchObject([
    { game: 'mines', outcome: 'unfinished' },
  ]);
  const [robot, mines] = jsonLines(petak('history --json', { env }).stdout);
  expect(mines.assisted).toBe(true);
  expect(petak(['review', robot.id.split('-').at(-1)], { env }).stdout).toMatch(/skill accounts for/);
});

test('exports replays into the history, once each', () => {
  const env = { PETAK_HOME: newFolder() };
  const { stdout: input } = petak(['review', careless(), newFile('b.evf', evf(WON)), '--export', 'record']);
  for (let round = 0; round < 2; round++) petak('history import -', { env, input });
  expect(
    jsonLines(petak('history --json', { env }).stdout)
      .map(({ outcome }) => outcome)
      .sort(),
  ).toEqual(['lost', 'won']);
});

test('exports a board as text and as MBF, which loses the start cell with a warning', () => {
  expect(petak(['review', careless(), '--export', 'text']).stdout).toBe('S.*..*.\n');
  const mbf = spawnSync(process.execPath, [MAIN, 'review', '3x2:2,1,u80', '--export', 'mbf'], {
    env: environment(),
  });
  expect([...mbf.stdout]).toEqual([3, 2, 0, 1, 0, 0]);
  expect(`${mbf.stderr}`).toContain('(2, 1)');
});

test("--board plays a game ID, a link and a replay's board", () => {
  const plays = (board, input) => petak(['mines', '--board', board], { input }).stdout;
  expect(plays('3x2:2,1,u80', '0 1\n')).toContain('You win');
  expect(plays('https://example.org/?b=32&m=g0', '0 0\n')).toContain('You lose');
  expect(plays(careless(), '3 0\n4 0\n6 0\n')).toContain('You win');
});

describe.runIf(hasShared)("other programs' real files", () => {
  test('give every expected value', () => {
    const expected = Object.entries(JSON.parse(readShared('formats/expected.json')));
    const files = expected.map(([name]) => name);
    const { status, stdout } = petak(['review', '--json', ...files], { cwd: sharedPath('formats/samples') });
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toMatchObject(
      expected.map(([file, { format, oracle, ...values }]) => ({ file, ...values })),
    );
  });
});
