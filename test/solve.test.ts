import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { checkPosition } from '../src/games/mines/check-position.ts';
import { parseMbf } from '../src/games/mines/formats/mbf.ts';
import { parseTextBoard } from '../src/games/mines/formats/text-board.ts';
import { generateBoard } from '../src/games/mines/generator/generate.ts';
import { mineCells } from '../src/games/mines/layout.ts';
import { LEVELS } from '../src/games/mines/settings.ts';
import { thrownProblem } from './matches.ts';
import { environment, jsonLines, MAIN, newFile, petak } from './petak.ts';

const MINES = { game: 'mines', width: 4, height: 2, mines: 2, rows: ['01F?', '01??'] };
const ROBOT = {
  game: 'robot',
  width: 2,
  height: 1,
  robot: { x: 1, y: 0, health: 25 },
  roach: { x: 0, y: 0, health: 10 },
};

describe('petak solve', () => {
  test('shows a person the chances, the move and its reason', () => {
    const { status, stdout } = petak(['solve', newFile('p.txt', '5x3x4\r\n?????\r\n?????\r\n11211\r\n')]);
    expect(status).toBe(0);
    expect(stdout).toContain('0 | 40 40 40 40 40\n1 |  S  *  S  *  S\n2 |  1  1  2  1  1\n');
    expect(stdout).toMatch(/Open \(\d, 1\)\.\n.*1-2-1/);
  });

  test('answers each line of standard input before the next is written, bad ones too', async () => {
    const child = spawn(process.execPath, [MAIN, 'solve', '-', '--json', '--lang', 'id'], {
      env: environment(),
    });
    const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const ask = async (line) => {
      child.stdin.write(`${typeof line === 'string' ? line : JSON.stringify(line)}\n`);
      return JSON.parse((await answers.next()).value);
    };
    expect(await ask(MINES)).toMatchObject({
      probability: [0, 0, 0.5, 0.5, 0, 0, 0.5, 0.5],
      safe: [],
      exact: true,
    });
    expect(await ask('{"game":"mines"')).toEqual({ error: 'Line 2: This is not valid JSON.' });
    expect((await ask({ ...MINES, mines: 7 })).error).toMatch(/^Line 3: .*from 1 to 3. Check the mine count/);
    expect((await ask({ ...MINES, rows: ['01??', '02??'] })).error).toMatch(
      /^Line 4: No layout .*\(1, [01]\)/,
    );
    expect(await ask(ROBOT)).toEqual({ values: { shoot: 1 }, best: 'shoot', exact: true });
    child.stdin.end();
    expect(await new Promise((resolve) => child.on('exit', resolve))).toBe(2);
  });

  test('reads JSON that is spread over lines, and names the file in a problem', () => {
    const file = newFile('p.json', JSON.stringify([ROBOT, { ...ROBOT, game: 'chess' }], null, 2));
    const { status, stdout, stderr } = petak(['solve', file]);
    expect(stdout).toContain('Best: shoot.');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/p\.json: Line 1: There is no game "chess"/)]);
  });

  test.each([
    [{ rows: ['01??'] }, { code: 'row-count' }],
    [{ rows: ['01??', '01?'] }, { code: 'row-length', y: 1 }],
    [{ rows: ['01??', '019?'] }, { code: 'bad-mark', x: 2, y: 1 }],
    [{ mines: 8 }, { code: 'bad-mine-count' }],
    [{ firstClick: 'lucky' }, { code: 'bad-field' }],
  ])('refuses a position with %j', (change, problem) => {
    expect(thrownProblem(() => checkPosition({ ...MINES, ...change }))).toMatchObject(problem);
  });
});

describe('petak generate', () => {
  const flags = 'generate --level beginner --no-guess --seed s';
  const first = generateBoard({ ...LEVELS.beginner, noGuess: true }, 's');

  test('gives the same boards as text and as JSON', () => {
    const boards = petak(`${flags} --count 3`).stdout.split('\n\n').map(parseTextBoard);
    expect(boards[0]).toEqual(first);
    expect(boards[1]).not.toEqual(first);
    expect(jsonLines(petak(`${flags} --count 3 --json`).stdout)).toEqual(
      boards.map((board) => ({
        ...LEVELS.beginner,
        start: board.start,
        mineCells: mineCells(board, board.layout),
      })),
    );
  });

  test('writes MBF, and warns that the start cell is left out', () => {
    const { stdout, stderr } = spawnSync(process.execPath, [MAIN, ...flags.split(' '), '--format', 'mbf'], {
      env: environment(),
    });
    expect(parseMbf(stdout).layout).toEqual(first.layout);
    expect(String(stderr)).toContain(`Begin this board at (${first.start.join(', ')})`);
  });

  test.each([
    ['2 1 --no-guess', /No 2x2 board with 1 mine that needs no guess/],
    ['--size 256x2 --mines 1 --format mbf', /255/],
    ['--count 2 --format mbf', /one board/],
  ])('refuses %s', (more, message) => {
    expect(petak(`generate ${more}`)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
