import { expect, test } from 'vitest';
import {
  analysisLink,
  boardTexts,
  metasweeperBoard,
  numberRows,
  positionTexts,
  tathamSave,
} from '../../../../test/board-files.ts';
import { thrownProblem } from '../../../../test/matches.ts';
import { Random } from '../../../core/random.ts';
import { layMines } from '../layout.ts';
import { readBoard, readPosition } from './board-file.ts';
import { formatTextBoard } from './text-board.ts';

const rowsIn = (text) => readPosition('', text).rows.join('/');
const minesIn = (text) => formatTextBoard(readBoard('', text)).trim().replaceAll('\n', '/');
const SAVED = [(text) => text, (text) => `\ufeffMy game\r\n\r\n${text.replaceAll('\n', ' \r\n')}\r\n`];

test('random boards and positions come back from every kind of text', () => {
  for (let seed = 0; seed < 150; seed++) {
    const random = new Random(`${seed}`);
    const [width, height] = [2 + random.below(seed % 10 ? 6 : 70), 2 + random.below(7)];
    const mines = 1 + random.below(width * height - 2);
    const board = { width, height, layout: layMines(width * height, mines, [0], random) };
    const rows = numberRows(board).map((row, y) =>
      row.map((mark, x) => (x + y === 0 ? '?' : random.pick(['?', mark === '*' ? 'F' : mark]))).join(''),
    );
    const position = { game: 'mines', width, height, mines, rows };
    for (const save of SAVED) {
      for (const [name, text] of Object.entries(boardTexts(board)))
        expect(readBoard(name, save(text)), save(text)).toEqual(board);
      for (const [name, text] of Object.entries(positionTexts(position)))
        expect(readPosition(name, save(text)), save(text)).toEqual(position);
    }
  }
});

test.each([
  ['?????\n11211\n00000', '?????/11211/00000'],
  ['# A puzzle\n#####\n11211\n.....', '?????/11211/00000'],
  ['1x2x1\nxxxxx', '1?2?1/?????'],
  ['3x2\n- - -\n1 ! 1', '???/1F1'],
  ['11\n??', '11/??'],
  ['[[10, 12, 11],\n [1, 14, 15]]', '??F/1F?'],
])('%j is given back for its mine count', (text, rows) => {
  expect(thrownProblem(() => readPosition('', text))).toEqual({
    code: 'no-size-line',
    rows: rows.split('/'),
  });
});

test('a title is not taken for part of a text board', () => {
  for (const title of ['2024\n-----', '3x2', '3x2x1', '# 12 #', 'Mines: 1'])
    expect(minesIn(`${title}\n*......\n.......`)).toBe('*....../.......');
});

test('a 0 that Discord gives away is the start, and a board of 0 and * needs no numbers', () => {
  expect(minesIn('||:x:||||:one:||:zero:')).toBe('*.S');
  expect(minesIn('0*0\n000')).toBe('.*./...');
});

test('a lost Metasweeper game gives its mines, and the position before the loss', () => {
  for (const emoji of [false, true]) {
    const text = metasweeperBoard({ width: 4, height: 2, mines: 3 }, { view: ['#FUU', 'UX3@'] }, emoji);
    expect([minesIn(text), rowsIn(text)]).toEqual(['.*../.*.*', 'FF??/??3?']);
  }
});

test("JSMinesweeper's link counts the mines that it hides, but not its doubted flags", () => {
  expect(rowsIn('?analysis=adabaaabOb9')).toBe('?1F');
});

const SAVE = { CPARAMS: '5x1n1', DESC: '0,0,u20' };
test.each([
  [tathamSave(SAVE), '01???'],
  [tathamSave({ ...SAVE, PRIVDESC: 'u20' }), '?????'],
  [tathamSave(SAVE, ['F2,0;O3,0', 'C3,0']), '01F10'],
  [tathamSave(SAVE, ['F2,0', 'F2,0', 'O4,0'], 2), '01F??'],
  [tathamSave(SAVE, ['F3,0', 'O4,0', 'O2,0']), '01?F0'],
  [tathamSave(SAVE, ['O4,0', ['RESTART', '0,0,u20'], 'F2,0']), '01F??'],
  [tathamSave(SAVE, [['SOLVE', 'S']]), '01F10'],
])("Tatham's save %#", (text, rows) => {
  expect([rowsIn(text), minesIn(text)]).toEqual([rows, 'S.*..']);
});

const LINK = analysisLink({ width: 3, height: 2, mines: 1, rows: ['???', '111'] });
const SIZE = { width: 2, height: 2, mines: 1 };
test.each([
  ['3x2x1\n###\n1-1', { code: 'two-covered-marks', first: '#', second: '-' }],
  ['3x2x1\n???\n1x1', { code: 'bad-cell', line: 3 }],
  ['2 4\n1\n???\n111', { code: 'position-size' }],
  ['1*1\n121', { code: 'wrong-number', x: 1, y: 1 }],
  ['||:one:||||:boom:||\n||:one:||||:one||', { damage: 'character', line: 2 }],
  ['||:two:||||:boom:||||:won:||', { damage: 'character' }],
  [LINK.slice(0, -1), { code: 'cut-file' }],
  [`${LINK}b`, { damage: 'extra-data' }],
  ['b=1&m=2080g1020', { code: 'cut-file' }],
  ['[[10, 1], [10', { code: 'cut-file' }],
  ['[[10, 1], [10]]', { damage: 'size' }],
  ['[[10, 13]]', { damage: 'character' }],
  [metasweeperBoard(SIZE, { view: ['UU'] }), { code: 'cut-file' }],
  [metasweeperBoard({ ...SIZE, mines: 2 }, { real: ['*1', '11'] }), { damage: 'mine-count' }],
  [tathamSave({ ...SAVE, GAME: 'Net' }), { code: 'other-puzzle' }],
  [tathamSave({ ...SAVE, DESC: 'r1,u,abc' }), { code: 'id-without-mines' }],
  [tathamSave(SAVE, ['O9,0']), { damage: 'event' }],
  [tathamSave(SAVE, ['F2,0;O3,0']).slice(0, -6), { code: 'cut-file' }],
])('refusal %#: %j', (text, problem) => {
  expect(thrownProblem(() => readPosition('', text))).toMatchObject(problem);
});
