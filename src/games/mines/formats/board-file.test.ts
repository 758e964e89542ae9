import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { thrownProblem } from '../../../../test/matches.ts';
import { Random } from '../../../core/random.ts';
import { layMines } from '../layout.ts';
import { readBoard, readPosition } from './board-file.ts';
import { formatMbf } from './mbf.ts';
import { formatTextBoard } from './text-board.ts';

const sha1 = (...parts) => createHash('sha1').update(Buffer.concat(parts)).digest();
const boardRows = (content, name = '') =>
  formatTextBoard(readBoard(name, content)).trim().replaceAll('\n', '/');

function randomBoard(seed) {
  const random = new Random(String(seed), 'board');
  const [width, height] = [1 + random.below(40), 1 + random.below(40)];
  return { width, height, layout: layMines(width * height, random.below(width * height), [0], random) };
}

const layoutDigits = ({ layout }, bits) =>
  layout
    .join('')
    .match(new RegExp(`.{1,${bits}}`, 'g'))
    .map((group) => Number.parseInt(group.padEnd(bits, '0'), 2).toString(2 ** bits))
    .join('');

function masked(board) {
  const hex = layoutDigits(board, 4);
  const bytes = Buffer.from(hex.length % 2 ? `${hex}0` : hex, 'hex');
  const halves = [bytes.subarray(0, bytes.length >> 1), bytes.subarray(bytes.length >> 1)];
  for (const [target, seed] of [halves, halves.toReversed()]) {
    for (let at = 0; at < target.length; at++)
      target[at] ^= sha1(seed, Buffer.from(`${Math.floor(at / 20)}`))[at % 20];
    bytes[bytes.length - 1] &= 0xff << (bytes.length * 8 - board.layout.length);
  }
  return bytes.toString('hex').slice(0, hex.length);
}

test('every format gives back the board that was written', () => {
  for (let seed = 0; seed < 60; seed++) {
    const board = randomBoard(seed);
    const { width, height } = board;
    const mbf = formatMbf(board);
    const hex = Buffer.from(mbf).toString('hex');
    const two = (side) => String(side).padStart(2, '0');
    const forms = [
      ['a.mbf', mbf],
      ['A.ABF', mbf],
      ['-', mbf],
      ['a.mbf', Buffer.from(hex)],
      ['', hex.toUpperCase().replace(/../g, '$& ')],
      ['a.txt', Buffer.from(formatTextBoard(board))],
      ['', `${width}x${height}:${layoutDigits(board, 4)}`],
      ['', `${width}x${height}n5a:u${layoutDigits(board, 4)}`],
      ['', `${width}x${height}:m${masked(board)}`],
      ['', `https://example.org/#/x?m=${layoutDigits(board, 5)}&b=${two(width)}${two(height)}`],
    ];
    for (const [name, content] of forms) expect(readBoard(name, content), `${seed} ${name}`).toEqual(board);
    const link = `https://example.org/mines.html#${width}x${height}%3A0%2C0%2Cm${masked(board)}`;
    expect(readBoard('', link)).toEqual({ ...board, start: [0, 0] });
  }
});

test.each([
  ['3:2,2,u800', '*../.../..S'],
  ['Played at 10:30\n\nGame ID: 3X3N1: 2, 2, U800\n', '*../.../..S'],
  ['b=32&m=g0', '*../...'],
  ['My game\n3 x 2 x 2\r\nf21\r\nh?h\r\nSaved by a program', '*../.*.'],
])('reads %j', (text, rows) => {
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')])
    expect(boardRows(bytes)).toBe(rows);
});

test('PTTACG has three standard sizes', () => {
  const sizes = [1, 2, 3]
    .map((code) => readBoard('', `?b=${code}&m=${'0'.repeat([17, 52, 96][code - 1])}`))
    .map(({ width, height }) => [width, height]);
  expect(sizes.join(' ')).toBe('9,9 16,16 30,16');
});

test('a position hides the mines that its file marks, and a board gives its start', () => {
  expect(readPosition('a.mine', '3x2x2\nF21\nHMH').rows).toEqual(['F21', '???']);
  expect(readPosition('', '3:2,2,u800')).toMatchObject({ mines: 1, rows: ['?10', '110', '000'] });
});

test.each([
  ['3x2x2\nF21\nHHH', { code: 'position-without-mines' }],
  // As many flags as mines, but the numbers show that one is wrong.
  ['3x2x2\nF21\nFHH', { code: 'position-without-mines' }],
  ['3x3x2\nF21\nHHH', { code: 'position-size' }],
  ['9x9n10#12345', { code: 'id-without-mines' }],
  ['9x9:r10,u,abcdef', { code: 'id-without-mines' }],
  ['9x9:4,4,m00b7', { code: 'cut-file' }],
  ['3x3:u80000', { damage: 'extra-data' }],
  ['3x3:u8z0', { damage: 'character' }],
  ['3x3:0,0,u800', { code: 'bad-start' }],
  ['3x3:3,0,u800', { code: 'bad-start' }],
  ['99999x99999:u0', { code: 'bad-side' }],
  ['3x3:u800\n3x3:u400', { code: 'several-boards' }],
  ['b=2&m=xyz', { damage: 'character' }],
  ['b=7&m=0', { damage: 'header' }],
  ['b=22&m=v', { code: 'bad-mine-count' }],
  ['03 03 00 02 01 01', { code: 'cut-file' }],
  ['03 03 00 01 01 01 02 02', { damage: 'extra-data' }],
  ['03 03 00 01 03 01', { damage: 'mine-off-board' }],
  ['..x\n.*.', { code: 'bad-cell', line: 1 }],
  ['Dear reader, hello.', { code: 'unknown-format' }],
  [' \n', { code: 'empty-file' }],
])('refuses %j', (text, problem) => {
  expect(thrownProblem(() => readBoard('', text))).toMatchObject(problem);
});

test('a cut MBF is called that at every length', () => {
  const bytes = formatMbf(randomBoard(3));
  for (let length = 1; length < bytes.length; length++)
    expect(thrownProblem(() => readBoard('a.mbf', bytes.subarray(0, length))).code).toBe('cut-file');
});

test('a text board stays one though it has the length of an MBF', () => {
  const text = `${'.'.repeat(738)}\n`.repeat(32);
  expect(readBoard('board.txt', Buffer.from(text))).toMatchObject({ width: 738, height: 32 });
});

test('MBF refuses a side that it cannot hold', () => {
  expect(thrownProblem(() => formatMbf({ width: 256, height: 1, layout: new Uint8Array(256) })).code).toBe(
    'too-large-for-mbf',
  );
});
