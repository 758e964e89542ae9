import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { environment, FIXED_DATE, jsonLines, MAIN, newFile, newFolder, petak } from './petak.ts';

/** Each board in the output, as its rows parted by slashes. */
const boardsIn = (text) =>
  (text.match(/(^ *\d+ \|.*\n)+/gm) ?? []).map((board) =>
    board
      .replace(/^.*\|| /gm, '')
      .trim()
      .replaceAll('\n', '/'),
  );
const onBoard = (rows, input, ...flags) =>
  petak(['mines', '--board', newFile('board.txt', rows), ...flags], { input });

describe('petak mines', () => {
  test('asks for N and B, and asks again after a typo or an impossible answer', () => {
    const { stdout, status } = petak('mines', {
      input: 'ten\r\n1,000\r\n1001\r\n 3 \r\n9\r\n0\r\n(1, 1)\r\n',
    });
    expect(stdout).toMatch(/"ten" is not a whole number.*"1,000" is not.*1 to 1000.*0 to 8 mines.*You win/s);
    expect([boardsIn(stdout).at(-1), status]).toEqual(['000/000/000', 0]);
  });

  test('wins with flags and chords, and shows each mine', () => {
    const { stdout } = onBoard('*..\n...\n..*\n', '1 0\nF 0,0\nc 1 0\n0 2\n');
    expect(stdout).toMatch(/Mines left: 0\W+You win/);
    expect(boardsIn(stdout).at(-1)).toBe('*10/121/01*');
  });

  test('a loss shows the whole board and says why, and undo plays on', () => {
    const { stdout, status } = onBoard('*S.*\n', 'f 2 0\nc 1 0\nundo\nf 2 0\n2 0\n');
    expect(boardsIn(stdout)).toContain('X1!*');
    expect(stdout).toMatch(/You lose.*chord on the 1 at \(1, 0\) trusted a wrong flag at \(2, 0\).*You win/s);
    expect(status).toBe(0);
  });

  test('a typo gets a reason and changes nothing', () => {
    const { stdout } = onBoard('*S.*\n', 'opne\n2\n9 9\n1 0\nhelp\n');
    expect(stdout).toMatch(
      /"opne" is not an action.*two whole numbers.*off the board.*already open.*chord X Y/s,
    );
    expect(boardsIn(stdout)).toEqual(['.1..']);
  });

  test('speaks Indonesian when asked, or by the locale', () => {
    expect(onBoard('.*\n', 'buka 1 0\n', '--lang', 'ID').stdout).toContain('Kamu kalah');
    expect(petak('mines 2 0', { input: '0 0\n', env: { LC_ALL: 'id_ID.UTF-8' } }).stdout).toContain(
      'Kamu menang',
    );
  });

  test('prints 100x100 whole, and a window of a larger board until it is lost', () => {
    expect(boardsIn(petak('mines 100 10').stdout)[0]).toHaveLength(100 * 101 - 1);
    const { stdout } = onBoard(`${'*.'.repeat(60)}\n`.repeat(110), '101 100\nlook 0 0\nprint\n0 0\n');
    expect(boardsIn(stdout).map((board) => board.split('/').length)).toEqual([19, 19, 19, 110, 110]);
    expect(stdout).toContain('Showing x 84 to 118, y 91 to 109');
  });

  test('--json answers each action with a position, the same in every language', () => {
    const [english, indonesian] = ['en', 'id'].map(
      (lang) => onBoard('.*.\n', '0 0\n0 0\n2 0\n', '--json', '--lang', lang).stdout,
    );
    expect(jsonLines(english).map(({ status, code }) => code ?? status)).toEqual([
      'playing',
      'playing',
      'already-open',
      'won',
    ]);
    expect(indonesian).toBe(english);
  });
});

describe('petak robot', () => {
  test('asks for m and n, and draws the map with its origin at the bottom left', () => {
    const { stdout } = petak('robot', { input: '1\n1\n2\n' });
    expect(stdout).toContain('at least 2 cells');
    expect(stdout).toMatch(/0 \| 7 8\n.*Robot health: 200.*Cockroach health: 20.*Kills: 0/s);
    expect(boardsIn(petak('robot 3 4').stdout)[0]).toMatch(/^[08]{4}\/[08]{4}\/7[08]{3}$/);
  });

  test('the numbered menus and the words play the same game', () => {
    const play = (input) => boardsIn(petak('robot 4 4 --seed a', { input }).stdout);
    const byNumbers = play('1\n1\n1\n9\noops\n3\n1\n0\n1 2\n2\n3\n');
    expect(byNumbers).toEqual(play('maju\nd\nBACK\ntembak\nstop\n'));
    expect(byNumbers.length).toBeGreaterThan(4);
  });

  test('gives each warning, and both endings', () => {
    expect(petak('robot 1 2', { input: 'left\nright\nstop\n' }).stdout).toMatch(
      /leave the map.*in the way.*You stopped.*200 health left/s,
    );
    expect(petak('robot 900 900 --seed far', { input: '2\n' }).stdout).toContain('out of range. It is');
    expect(petak('robot 1 2', { input: 'shoot\n'.repeat(40) }).stdout).toMatch(
      /The cockroach shoots.*Robot health: 0.*Kills: 10.*Game over/s,
    );
  });
});

test('a board from standard input is shown, and the end of input leaves cleanly', () => {
  const { status, stdout } = petak('mines --board -', { input: '*S.*\n' });
  expect([status, boardsIn(stdout)]).toEqual([0, ['.1..']]);
});

test('a daily game that is under way goes on, and a board played before sets no best', () => {
  const env = { PETAK_HOME: newFolder(), ...FIXED_DATE };
  for (const input of ['wait\n', 'wait\n']) petak('minefield --daily', { input, env });
  const board = newFile('board.txt', '.*.\n');
  for (const input of ['1 0\n', '0 0\n2 0\n']) petak(['mines', '--board', board], { input, env });
  expect(jsonLines(petak('history --json', { env }).stdout).map(({ outcome }) => outcome)).toEqual([
    'unfinished',
    'lost',
    'won',
  ]);
  expect(petak('history', { env }).stdout).toMatch(/given board +2 +1 \(50%\) +0\/2 +0 +0\b[^\d]*$/m);
});

test('history imports a replay, and exports over no file but an earlier export', () => {
  const env = { PETAK_HOME: newFolder() };
  expect(petak('history import examples/replays/won.rawvf', { env }).stdout).toContain('Added 1 game');
  const statuses = ['notes', '{"petak":1}', '{"petak":1,"id":"a"}'].map(
    (text) => petak(['history', 'export', newFile('out', text)], { env }).status,
  );
  expect(statuses).toEqual([2, 2, 0]);
});

test('the menu offers the expedition before the endless mode, which keeps its number', () => {
  const opening = (input) => /^Minefield: .*/m.exec(petak('', { input }).stdout)[0];
  expect(['e\n', 'm\n4\n', '3\n'].map((input) => /expedition/i.test(opening(input)))).toEqual([
    true,
    true,
    false,
  ]);
});

test('petak alone offers the choice', () => {
  expect(petak('', { input: '77\n2\n3\n3\n' }).stdout).toMatch(
    /Minesweeper.*Robot.*not on the menu.*Robot health: 200/s,
  );
});

test.each([
  ['mines 3 9', '0 to 8 mines'],
  ['mines 1001', '1 to 1000'],
  ['mines 5.5 3', 'whole number'],
  ['mines 9 9 9', 'too many'],
  ['mines 9 10 --level expert', 'cannot go together'],
  ['mines 9 10 --no-guess --first-click any', 'cannot go together'],
  ['mines --level hard', 'beginner, intermediate or expert'],
  ['mines --size 30', '30x16'],
  ['mines --size', 'value is missing'],
  ['mines --levle expert', 'Did you mean --level'],
  ['mines --board nowhere.txt', 'nowhere.txt: There is no such file'],
  ['robot 1 1', 'at least 2 cells'],
  ['chess', '"chess" is not a known command'],
  ['mine', 'Did you mean mines?'],
  ['history help', '"help" is not a known command'],
  ['robot --lang fr', 'en or id'],
])('petak %s is refused with its cause', (args, cause) => {
  const { status, stdout, stderr } = petak(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr.trim()).not.toContain('\n');
});

test.each(['', 'mines', 'mines 9', 'mines 9 10', 'robot', 'robot 5 5'])(
  'the end of input leaves "petak %s" cleanly',
  (args) => {
    expect(petak(args)).toMatchObject({ status: 0, stderr: '' });
  },
);

test('a game that ends does not wait for its input to close', async () => {
  const child = spawn(process.execPath, [MAIN, 'mines', '2', '0'], { env: environment() });
  child.stdin.write('0 0\n');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

// Windows has no signal that one process can send another as Ctrl-C.
test.skipIf(process.platform === 'win32')('Ctrl-C leaves a prompt with status 130', async () => {
  const child = spawn(process.execPath, [MAIN, 'robot'], { env: environment() });
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([130, null]);
});
